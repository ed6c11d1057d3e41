#include "wordgrid/output/snapshot_file.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <tuple>

namespace wordgrid {
namespace {

// The smallest page of any Linux, and as much as a pipe takes in one piece.
constexpr size_t page_size = 4096;

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

// Follows symbolic links to a regular file. A link in /proc names a descriptor that somebody else holds open,
// and they would not see a new file under the old name; that gives an empty path, like a pipe or a device.
std::string resolve_regular_file(std::string path) {
  struct stat status {};
  while (lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode)) {
    struct stat proc {};
    std::array<char, PATH_MAX> link{};
    if (stat("/proc/self", &proc) == 0 && proc.st_dev == status.st_dev) return {};
    if (readlink(path.c_str(), link.data(), link.size() - 1) <= 0) return {};
    path = (link[0] == '/' ? "" : folder_of(path)) + link.data();
  }
  return S_ISREG(status.st_mode) ? path : "";
}

bool replace_file(const char* source, const char* target) {
#ifdef RENAME_EXCHANGE
  // A plain rename over a file makes ext4 start writing the new one to disk, and wait for it.
  if (renameat2(AT_FDCWD, source, AT_FDCWD, target, RENAME_EXCHANGE) == 0) {
    unlink(source);
    return true;
  }
#endif
  return std::rename(source, target) == 0;
}

constexpr bool is_storage_error(int error) {
  return error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO;
}

}  // namespace

SnapshotFile::SnapshotFile(const common::OutputFile& file)
    : output_(file),
      target_(file.is_standard_output() ? "" : resolve_regular_file(file.name())),
      current_(&file.file()) {
  if (target_.empty()) return;
  const std::string folder = folder_of(target_);
  hidden_ = folder + "." + target_.substr(folder.size(), NAME_MAX - 16) + ".snapshot";
  unlink(hidden_.c_str());
  fstat(current_->descriptor(), &status_);
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0) size_limit_ = limit.rlim_cur;
}

void SnapshotFile::append(std::string_view lines) {
  if (const int error = extend_to(lines_ += lines); error != 0) output_.fail(error);
}

void SnapshotFile::replace(std::string_view lines) {
  if (const int error = rewrite(lines); error != 0) output_.fail(error);
}

int SnapshotFile::extend_to(std::string_view lines) {
  if (lines.size() == written_) return 0;
  const bool within_page = written_ / page_size == (lines.size() - 1) / page_size;
  if (!hidden_.empty() && (!within_page || lines.size() > size_limit_)) {
    const int error = swap_in(lines);
    if (!hidden_.empty()) return error;
  }
  return write_in_place(lines.substr(written_));
}

int SnapshotFile::rewrite(std::string_view lines) {
  if (!hidden_.empty()) {
    const int error = swap_in(lines);
    if (!hidden_.empty()) return error;
  }
  if (written_ > 0 && (!current_->cut_to(0))) return errno;
  written_ = 0;
  return write_in_place(lines);
}

// Clears `hidden_` if the folder turns out not to allow snapshots.
int SnapshotFile::swap_in(std::string_view lines) {
  common::os::File snapshot(open(hidden_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (snapshot.is_open()) {
    // The owner carries over only if the process may give files away.
    std::ignore = fchown(snapshot.descriptor(), status_.st_uid, status_.st_gid);
    fchmod(snapshot.descriptor(), status_.st_mode & 0777);
    if (common::write_fully(snapshot, lines) == lines.size() &&
        replace_file(hidden_.c_str(), target_.c_str())) {
      current_ = &latest_snapshot_;
      latest_snapshot_ = std::move(snapshot);
      written_ = lines.size();
      return 0;
    }
  }
  const int error = errno;
  unlink(hidden_.c_str());
  if (!is_storage_error(error)) hidden_.clear();
  return error;
}

int SnapshotFile::write_in_place(std::string_view lines) {
  while (!lines.empty()) {
    const size_t last_break = lines.rfind('\n', page_size - 1);
    const size_t size = (last_break == std::string_view::npos ? lines.find('\n') : last_break) + 1;
    if (const size_t done = common::write_fully(*current_, lines.substr(0, size)); done < size) {
      const int error = errno;
      if (done > 0) {
        std::ignore = ftruncate(current_->descriptor(),
                                lseek(current_->descriptor(), -static_cast<off_t>(done), SEEK_CUR));
      }
      return error;
    }
    written_ += size;
    lines.remove_prefix(size);
  }
  return 0;
}

}  // namespace wordgrid
