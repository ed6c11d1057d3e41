// Runs the real programs in a scratch folder. `make test` names their folder in SOLVER_BIN.
// SOLVER_SUFFIX follows their names, and SOLVER_RUNNER goes before them. SOLVER_SOURCES has the entries
// and their text, and SOLVER_PREFIX an installed copy.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "tests/support/text.h"
#include "wordgrid/judge/scratch_folder.h"

namespace support {

struct Result {
  // Minus the signal's number if one ended the program.
  int code;
  std::string out;
  std::string err;
};

std::string file_text(const std::filesystem::path& path);

class Folder {
 public:
  explicit Folder(const std::map<std::string, std::string>& files = {});

  std::filesystem::path operator/(const std::string& name) const { return work_ / name; }
  void write(const std::string& name, const std::string& text) const;
  void write_script(const std::string& name, const std::string& body) const;
  std::string read(const std::string& name) const { return file_text(work_ / name); }
  std::string output() const { return read("output.txt"); }
  Lines names() const;

  // Runs a shell script in which the three programs are on the PATH. A script that is to be signalled must
  // `exec`.
  pid_t start(const std::string& script, bool traced = false) const;
  Result wait(pid_t process) const;
  // Runs a script that `exec`s, and stops it around every system call. Returns how many of the calls could
  // have left output.txt with part of a line, had SIGKILL come during or after them. Needs Linux.
  size_t count_unsafe_calls(const std::string& script) const;
  Result run(const std::string& script) const { return wait(start(script)); }

 private:
  wordgrid::ScratchFolder root_;
  std::filesystem::path work_ = root_.path() / "work";
};

// Polls until `condition` holds. Returns false if it never does, after long enough for any machine.
bool eventually(const std::function<bool()>& condition);

}  // namespace support
