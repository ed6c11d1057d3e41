// A new folder in TMPDIR, removed at the end with all that is in it.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>

#include "common/cli/console.h"
#include "common/failure.h"

namespace wordgrid {

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string pattern =
        std::filesystem::absolute(std::filesystem::temp_directory_path() / "wordgrid-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) {
      throw common::Failure(common::exit_bad_output, pattern, ": cannot create: ", std::strerror(errno));
    }
    path_ = pattern;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  ~ScratchFolder() {
    std::error_code error;
    unlock(path_);
    std::filesystem::remove_all(path_, error);
    if (error) common::report(common::concat(path_.string(), ": warning: cannot remove: ", error.message()));
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  // An entrant may have taken away the permissions that removing needs.
  static void unlock(const std::filesystem::path& folder) {
    std::error_code error;
    if (!std::filesystem::is_directory(std::filesystem::symlink_status(folder, error))) return;
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      unlock(entry->path());
    }
  }

  std::filesystem::path path_;
};

}  // namespace wordgrid
