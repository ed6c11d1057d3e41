#include "tests/support/folder.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "common/stopwatch.h"

namespace support {
namespace {

namespace fs = std::filesystem;

void write_executable(const fs::path& path, const std::string& body) {
  std::ofstream(path) << "#!/bin/sh\n" << body << "\n";
  fs::permissions(path, fs::perms::owner_all);
}

}  // namespace

std::string file_text(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

Folder::Folder(const std::map<std::string, std::string>& files) {
  fs::create_directory(work_);
  fs::create_directory(root_.path() / "bin");
  for (const std::string program : {"wordgrid", "rps", "drunkard"}) {
    write_executable(root_.path() / "bin" / program,
                     "exec $SOLVER_RUNNER \"$SOLVER_BIN/" + program + R"($SOLVER_SUFFIX" "$@")");
  }
  for (const auto& [name, text] : files) write(name, text);
}

void Folder::write(const std::string& name, const std::string& text) const {
  std::ofstream(work_ / name) << text;
}

void Folder::write_script(const std::string& name, const std::string& body) const {
  write_executable(work_ / name, body);
}

Lines Folder::names() const {
  Lines names;
  for (const fs::directory_entry& entry : fs::directory_iterator(work_)) {
    names.push_back(entry.path().filename());
  }
  return sorted(names);
}

pid_t Folder::start(const std::string& script) const {
  const std::string whole =
      "ulimit -c 0; PATH=\"$PWD/../bin:$PATH\"; exec </dev/null >../out 2>../err\n" + script;
  const pid_t process = fork();
  if (process != 0) return process;
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) std::signal(number, SIG_DFL);
  if (chdir(work_.c_str()) == 0) execl("/bin/sh", "sh", "-c", whole.c_str(), nullptr);
  _exit(127);
}

Result Folder::wait(pid_t process) const {
  int status = 0;
  if (!eventually([&] { return waitpid(process, &status, WNOHANG) != 0; })) {
    kill(process, SIGKILL);
    waitpid(process, &status, 0);
  }
  return {WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), file_text(root_.path() / "out"),
          file_text(root_.path() / "err")};
}

bool eventually(const std::function<bool()>& condition) {
  for (const common::Stopwatch stopwatch; stopwatch.seconds() < 120; usleep(500)) {
    if (condition()) return true;
  }
  return false;
}

}  // namespace support
