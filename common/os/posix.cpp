// The system layer on Linux, macOS and the BSDs.
#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "common/os/file.h"
#include "common/os/names.h"
#include "common/os/process.h"
#include "common/os/stop.h"

namespace common::os {
namespace {

std::atomic<int> last_signal = 0;

// Stays clear of the three standard numbers: if the caller closed one, messages would land in the file.
File open_file(const std::string& path, int flags, mode_t mode = 0666) {
  File file(open(path.c_str(), flags | O_CLOEXEC, mode));
  return file.is_open() && file.descriptor() <= STDERR_FILENO ? File::duplicate(file.descriptor())
                                                              : std::move(file);
}

int wait_for(int descriptor, short event, int milliseconds) {
  pollfd wanted = {descriptor, event, 0};
  return poll(&wanted, 1, milliseconds);
}

// The caller may have made a standard stream non-blocking, and then the waiting is left to us.
template <class Transfer>
ssize_t patiently(int descriptor, short event, Transfer transfer) {
  ssize_t count = transfer();
  while (count < 0 && errno == EAGAIN && wait_for(descriptor, event, -1) > 0) count = transfer();
  return count;
}

void unblock(int number) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  sigprocmask(SIG_UNBLOCK, &only, nullptr);
}

// Without SA_RESTART, so that the signal breaks off a call that waits.
void handle(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
}

void start_alarms(double seconds) {
  handle(SIGALRM, [](int /*number*/) { stop_requested = true; });
  itimerval timer{};
  timer.it_interval.tv_usec = 50'000;
  const auto microseconds = static_cast<int64_t>(1e6 * seconds) + 1;  // 0 would turn the timer off.
  timer.it_value.tv_sec = static_cast<time_t>(microseconds / 1'000'000);
  timer.it_value.tv_usec = static_cast<suseconds_t>(microseconds % 1'000'000);
  setitimer(ITIMER_REAL, &timer, nullptr);
}

[[maybe_unused]] constexpr size_t large_page = size_t{2} << 20;

}  // namespace

File File::duplicate(int descriptor) { return File(fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)); }

File File::for_reading(const std::string& path) {
  return path == "-" ? duplicate(STDIN_FILENO) : open_file(path, O_RDONLY);
}

File File::for_writing(const std::string& path) {
  return path == "-" ? duplicate(STDOUT_FILENO) : open_file(path, O_WRONLY | O_CREAT);
}

File::~File() {
  if (is_open()) close(descriptor_);
}

FileFacts File::facts() const {
  struct stat status {};
  fstat(descriptor_, &status);
  return {S_ISREG(status.st_mode),
          S_ISDIR(status.st_mode),
          static_cast<uint64_t>(status.st_size),
          {status.st_dev, status.st_ino}};
}

std::ptrdiff_t File::read(char* bytes, size_t most) const {
  return patiently(descriptor_, POLLIN, [&] { return ::read(descriptor_, bytes, most); });
}

std::ptrdiff_t File::read_at(uint64_t offset, char* bytes, size_t most) const {
  return pread(descriptor_, bytes, most, static_cast<off_t>(offset));
}

std::ptrdiff_t File::write(std::string_view bytes) const {
  return patiently(descriptor_, POLLOUT, [&] { return ::write(descriptor_, bytes.data(), bytes.size()); });
}

bool File::has_input(int milliseconds) const { return wait_for(descriptor_, POLLIN, milliseconds) > 0; }

bool File::cut_to(uint64_t size) const {
  return ftruncate(descriptor_, static_cast<off_t>(size)) == 0 &&
         lseek(descriptor_, static_cast<off_t>(size), SEEK_SET) >= 0;
}

bool File::try_lock() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

std::string real_name(const std::string& path) {
  std::string name = path;
  struct stat status {};
  constexpr int most_links = 40;  // As many as Linux follows. Links may form a loop.
  for (int links = 0; lstat(name.c_str(), &status) == 0 && S_ISLNK(status.st_mode) && links < most_links;
       ++links) {
    // A link in /proc names a descriptor, whose holder may go on writing to it.
    struct stat proc {};
    std::array<char, PATH_MAX> link{};
    if (stat("/proc/self", &proc) == 0 && proc.st_dev == status.st_dev) return {};
    if (readlink(name.c_str(), link.data(), link.size() - 1) <= 0) return {};
    name = name.substr(0, link[0] == '/' ? 0 : name.rfind('/') + 1) + link.data();
  }
  return S_ISREG(status.st_mode) ? name : "";
}

File create_like(const std::string& path, const File& model) {
  File file = open_file(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
  struct stat status {};
  if (file.is_open() && fstat(model.descriptor(), &status) == 0) {
    // The owner carries over only if the process may give files away.
    std::ignore = fchown(file.descriptor(), status.st_uid, status.st_gid);
    fchmod(file.descriptor(), status.st_mode & 0777);
  }
  return file;
}

void remove_file(const std::string& path) { unlink(path.c_str()); }

bool exchange_names(File& /*shown*/, const std::string& shown_name, const std::string& hidden_name) {
  const char* const shown = shown_name.c_str();
  const char* const hidden = hidden_name.c_str();
#ifdef RENAME_EXCHANGE
  if (renameat2(AT_FDCWD, hidden, AT_FDCWD, shown, RENAME_EXCHANGE) == 0) return true;
#endif
  const std::string spare = hidden_name + "2";
  remove_file(spare);
  const bool exchanged = link(shown, spare.c_str()) == 0 && rename(hidden, shown) == 0;
  if (!exchanged || rename(spare.c_str(), hidden) != 0) remove_file(spare);
  return exchanged;
}

uint64_t file_size_limit() {
  rlimit limit{};
  return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
             ? static_cast<uint64_t>(limit.rlim_cur)
             : UINT64_MAX;
}

void catch_stop_signals(bool and_quit) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction before {};
    sigaction(number, nullptr, &before);
    if (before.sa_handler == SIG_IGN || (number == SIGQUIT && !and_quit)) continue;
    handle(number, [](int caught) {
      last_signal = caught;
      stop_requested = true;
      start_alarms(0);
    });
  }
}

void request_stop_after(double seconds) {
  start_alarms(seconds);
  unblock(SIGALRM);
}

int caught_signal() { return last_signal; }

void die_of_caught_signal() {
  const int number = last_signal;
  if (number == 0) return;
  handle(number, SIG_DFL);
  std::raise(number);
  _exit(128 + number);  // The first process of a container survives its own signals.
}

std::vector<std::string> start_process(int argc, char** argv) {
  handle(SIGPIPE, SIG_IGN);
  handle(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // One heap, grown in large steps, saves a short run a dozen system calls.
  mallopt(M_TOP_PAD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  mallopt(M_MMAP_THRESHOLD, 9 << 20);
#endif
  return {argv + std::min(argc, 1), argv + argc};
}

void prefer_large_pages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  // A block is cut back to the start of a large page and kept, so that the heap goes on from there.
  constexpr size_t advised = 3 * large_page;
  static void* filler = std::malloc(large_page + advised);
  if (filler == nullptr) return;
  const size_t gap = large_page - reinterpret_cast<uintptr_t>(filler) % large_page;
  prefer_large_pages(static_cast<char*>(filler) + gap, advised);
  if (void* const shorter = std::realloc(filler, gap)) filler = shorter;
#endif
}

void prefer_large_pages([[maybe_unused]] const char* start, [[maybe_unused]] size_t size) {
#if defined(MADV_HUGEPAGE)
  const size_t gap = -reinterpret_cast<uintptr_t>(start) % large_page;
  if (size > gap) {
    madvise(const_cast<char*>(start) + gap, (size - gap) / large_page * large_page, MADV_HUGEPAGE);
  }
#endif
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace common::os

#endif
