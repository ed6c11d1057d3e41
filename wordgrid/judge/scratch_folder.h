// A new folder, removed at the end with all that is in it.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>
#include <vector>

#include "common/cli/console.h"
#include "common/failure.h"

namespace wordgrid {

class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path()) {
    std::string pattern = std::filesystem::absolute(parent / "wordgrid-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) {
      throw common::Failure(common::exit_bad_output, pattern, ": cannot create: ", std::strerror(errno));
    }
    path_ = pattern;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  ~ScratchFolder() { remove(); }

  void remove() {
    std::error_code error;
    while (take_apart_one_level()) continue;
    std::filesystem::remove(path_, error);
    if (error) common::report(common::concat(path_.string(), ": warning: cannot remove: ", error.message()));
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  // Also gives back the permissions that an entrant may have taken away. Empty for anything but a folder.
  static std::vector<std::filesystem::path> contents_of(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> contents;
    std::error_code error;
    if (!std::filesystem::is_directory(std::filesystem::symlink_status(folder, error))) return contents;
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
      contents.push_back(item->path());
    }
    return contents;
  }

  // A tree can be deeper than any path is long, so what lies two levels down is moved to the top. Returns
  // whether anything has changed.
  bool take_apart_one_level() {
    bool changed = false;
    std::error_code error;
    for (const std::filesystem::path& item : contents_of(path_)) {
      for (const std::filesystem::path& inner : contents_of(item)) {
        if (contents_of(inner).empty()) {
          std::filesystem::remove(inner, error);
        } else {
          std::filesystem::rename(inner, path_ / (path_.filename().string() + std::to_string(++moved_)),
                                  error);
        }
        changed = changed || !error;
      }
      changed = std::filesystem::remove(item, error) || changed;
    }
    return changed;
  }

  uint64_t moved_ = 0;
  std::filesystem::path path_;
};

}  // namespace wordgrid
