#include "wordgrid/snapshot_file.h"

#include <fcntl.h>
#include <poll.h>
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
    : target_(file.is_standard_output() ? "" : resolve_regular_file(file.name())),
      descriptor_(file.descriptor()) {
  if (target_.empty()) return;
  const std::string folder = folder_of(target_);
  hidden_ = folder + "." + target_.substr(folder.size(), NAME_MAX - 16) + ".snapshot";
  unlink(hidden_.c_str());
  fstat(descriptor_, &status_);
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0) size_limit_ = limit.rlim_cur;
}

int SnapshotFile::extend_to(std::string_view lines) {
  if (lines.size() == written_) return 0;
  const bool within_page = written_ / page_size == (lines.size() - 1) / page_size;
  if (!hidden_.empty() && (!within_page || lines.size() > size_limit_)) {
    const int error = swap_in(lines);
    if (!hidden_.empty()) return error;
  }
  return append(lines.substr(written_));
}

int SnapshotFile::rewrite(std::string_view lines) {
  if (!hidden_.empty()) {
    const int error = swap_in(lines);
    if (!hidden_.empty()) return error;
  }
  if (written_ > 0 && (ftruncate(descriptor_, 0) != 0 || lseek(descriptor_, 0, SEEK_SET) != 0)) return errno;
  written_ = 0;
  return append(lines);
}

// Clears `hidden_` if the folder turns out not to allow snapshots.
int SnapshotFile::swap_in(std::string_view lines) {
  common::Descriptor snapshot(open(hidden_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (snapshot.is_open()) {
    // The owner carries over only if the process may give files away.
    std::ignore = fchown(snapshot.number(), status_.st_uid, status_.st_gid);
    fchmod(snapshot.number(), status_.st_mode & 0777);
    if (common::write_fully(snapshot.number(), lines) == lines.size() &&
        replace_file(hidden_.c_str(), target_.c_str())) {
      descriptor_ = snapshot.number();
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

int SnapshotFile::append(std::string_view lines) {
  constexpr int patience_ms = 50;
  while (!lines.empty()) {
    const size_t last_break = lines.rfind('\n', page_size - 1);
    const size_t size = (last_break == std::string_view::npos ? lines.find('\n') : last_break) + 1;
    pollfd output = {descriptor_, POLLOUT, 0};
    while (!can_rewrite() && poll(&output, 1, patience_ms) <= 0) {
      if (impatient_ != 0) return EINTR;
    }
    if (const size_t done = common::write_fully(descriptor_, lines.substr(0, size)); done < size) {
      const int error = errno;
      if (done > 0) {
        std::ignore = ftruncate(descriptor_, lseek(descriptor_, -static_cast<off_t>(done), SEEK_CUR));
      }
      return error;
    }
    written_ += size;
    lines.remove_prefix(size);
  }
  return 0;
}

}  // namespace wordgrid
