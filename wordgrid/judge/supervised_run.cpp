#include "wordgrid/judge/supervised_run.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <thread>
#include <tuple>

#if defined(__linux__)
#include <sys/prctl.h>
#endif

#include "common/failure.h"
#include "common/os/file.h"
#include "common/stopwatch.h"
#include "wordgrid/judge/process_tree.h"

namespace wordgrid {
namespace {

using common::os::File;

struct Pipes {
  Pipe output;
  Pipe error;
  // Carries the entrant's stopwatch, and then the errno of a failed exec.
  Pipe start;
};

[[noreturn]] void exec_in_child(char* const* arguments, const char* folder, const RunLimits& limits,
                                const Pipes& pipes) {
  setsid();
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  const rlimit no_core = {0, 0};
  const rlimit file_limit = {static_cast<rlim_t>(limits.file_bytes), static_cast<rlim_t>(limits.file_bytes)};
  setrlimit(RLIMIT_CORE, &no_core);
  setrlimit(RLIMIT_FSIZE, &file_limit);
  if (limits.one_core) keep_to_one_core();
  const int nothing = open("/dev/null", O_RDONLY);
  dup2(nothing, STDIN_FILENO);
  if (nothing > STDERR_FILENO) close(nothing);
  dup2(pipes.output.writing.descriptor(), STDOUT_FILENO);
  dup2(pipes.error.writing.descriptor(), STDERR_FILENO);
  const bool is_in_folder = chdir(folder) == 0;
  // The clock starts here, since the judge may not get to run again until the entrant has done so for long.
  const common::Stopwatch stopwatch;
  std::ignore = write(pipes.start.writing.descriptor(), &stopwatch, sizeof stopwatch);
  if (is_in_folder) execv(arguments[0], arguments);
  const int error = errno;
  std::ignore = write(pipes.start.writing.descriptor(), &error, sizeof error);
  _exit(127);
}

// Returns the signals to wait for.
sigset_t prepare_for_children() {
#if defined(__linux__)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
#if defined(__APPLE__)
  const char* const locale = "en_US.UTF-8";
#else
  const char* const locale = "C.UTF-8";
#endif
  for (const char* const name : {"LC_ALL", "LANG"}) setenv(name, locale, 1);
  unsetenv("LANGUAGE");
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  return child_ended;
}

// Sleeps until a child ends or a signal comes, or briefly at most.
void sleep_briefly(double seconds, const sigset_t& child_ended) {
  const timespec span = {0, static_cast<long>(1e9 * std::clamp(seconds, 0.0, 0.02))};
#if defined(__APPLE__)
  std::ignore = child_ended;
  const timespec nap = {0, std::min(span.tv_nsec, 500'000L)};
  nanosleep(&nap, nullptr);
#else
  sigtimedwait(&child_ended, nullptr, &span);
#endif
}

// Keeps the pipes empty, so that an entrant never waits for them. A process that has escaped may hold them
// open, so it also ends once the run is over.
void drain(const Pipes& pipes, const std::atomic<bool>& is_over, RunRecord& record) {
  constexpr size_t most_kept = size_t{1} << 20;
  std::array<pollfd, 2> ends = {
      {{pipes.output.reading.descriptor(), POLLIN, 0}, {pipes.error.reading.descriptor(), POLLIN, 0}}};
  std::vector<char> bytes(most_kept);
  for (bool is_last = false; !is_last && (ends[0].fd >= 0 || ends[1].fd >= 0);) {
    is_last = is_over;
    if (poll(ends.data(), ends.size(), is_last ? 0 : 20) <= 0) continue;
    for (pollfd& end : ends) {
      if (end.revents == 0) continue;
      const auto count = static_cast<size_t>(std::max<ssize_t>(read(end.fd, bytes.data(), bytes.size()), 0));
      if (count == 0) end.fd = -1;
      if (&end == ends.data()) {
        record.standard_output_bytes += count;
      } else {
        record.standard_error.append(bytes.data(), std::min(count, most_kept - record.standard_error.size()));
      }
    }
  }
}

std::string ending_of(int status) {
  constexpr std::pair<int, const char*> names[] = {
      {SIGHUP, "SIGHUP"},   {SIGINT, "SIGINT"},   {SIGQUIT, "SIGQUIT"}, {SIGILL, "SIGILL"},
      {SIGTRAP, "SIGTRAP"}, {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
      {SIGKILL, "SIGKILL"}, {SIGUSR1, "SIGUSR1"}, {SIGSEGV, "SIGSEGV"}, {SIGUSR2, "SIGUSR2"},
      {SIGPIPE, "SIGPIPE"}, {SIGALRM, "SIGALRM"}, {SIGTERM, "SIGTERM"}, {SIGXCPU, "SIGXCPU"},
      {SIGXFSZ, "SIGXFSZ"}, {SIGSYS, "SIGSYS"}};
  if (!WIFSIGNALED(status)) return common::concat("exit ", WEXITSTATUS(status));
  for (const auto& [number, name] : names) {
    if (number == WTERMSIG(status)) return common::concat("signal ", name);
  }
  return common::concat("signal ", WTERMSIG(status));
}

// Looks at a running entrant: every millisecond at first, and then less often.
class Watch {
 public:
  Watch(ProcessTree& tree, const std::filesystem::path& folder, const sigset_t& child_ended,
        common::Stopwatch stopwatch, std::function<bool()> is_cancelled)
      : is_cancelled_(std::move(is_cancelled)),
        tree_(tree),
        output_(folder / "output.txt"),
        child_ended_(child_ended),
        stopwatch_(stopwatch) {}

  double seconds() const { return stopwatch_.seconds(); }

  // Returns false if it ends because the entrant holds more than `mebibytes`.
  template <class IsOver>
  bool wait_until(double deadline, std::optional<uint64_t> mebibytes, IsOver is_over) {
    while (!is_over() && !is_cancelled_() && seconds() < deadline) {
      note_output();
      peak_kibibytes = tree_.peak_with_present(peak_kibibytes);
      if (mebibytes && peak_kibibytes > 1024 * *mebibytes) return false;
      sleep_briefly(std::min(deadline - seconds(), std::max(0.001, seconds() / 20)), child_ended_);
    }
    return true;
  }

  void note_output() {
    std::error_code missing;
    const uint64_t size = std::filesystem::file_size(output_, missing);
    if (!missing && size != (output_sizes.empty() ? 0 : output_sizes.back().value)) {
      output_sizes.push_back({seconds(), size});
    }
  }

  uint64_t peak_kibibytes = 0;
  std::vector<Sample> output_sizes;

 private:
  std::function<bool()> is_cancelled_;
  ProcessTree& tree_;
  std::filesystem::path output_;
  sigset_t child_ended_;
  common::Stopwatch stopwatch_;
};

}  // namespace

void fail_to_start() {
  throw common::Failure(common::exit_bad_output, "cannot start a process: ", std::strerror(errno));
}

File private_file(int descriptor) {
  const File original(descriptor);
  return File::duplicate(descriptor);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_to_start();
  reading = private_file(ends[0]);
  writing = private_file(ends[1]);
}

RunRecord run_supervised(const RunRequest& request, const std::function<bool()>& is_cancelled) {
  const RunLimits& limits = request.limits;
  std::vector<std::string> command = request.command;
  const sigset_t child_ended = prepare_for_children();
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  Pipes pipes;
  const pid_t entrant = fork();
  if (entrant < 0) fail_to_start();
  if (entrant == 0) exec_in_child(arguments.data(), request.folder.c_str(), limits, pipes);

  RunRecord record;
  ProcessTree tree(entrant);
  for (Pipe* const pipe : {&pipes.output, &pipes.error, &pipes.start}) pipe->writing = File();
  std::atomic<bool> is_over = false;
  std::thread drainer([&] { drain(pipes, is_over, record); });
  common::Stopwatch stopwatch;
  static_assert(std::is_trivially_copyable_v<common::Stopwatch>);
  std::ignore = read(pipes.start.reading.descriptor(), &stopwatch, sizeof stopwatch);
  // The pipe closes when the program is in place.
  std::ignore = read(pipes.start.reading.descriptor(), &record.start_error, sizeof record.start_error);

  Watch watch(tree, request.folder, child_ended, stopwatch, is_cancelled);
  const bool fits =
      watch.wait_until(limits.seconds, limits.mebibytes, [&tree] { return tree.leader_has_ended(); });
  record.timed_out = fits && !tree.leader_has_ended();
  record.hit_limit = record.timed_out || !fits;
  if (record.hit_limit) {
    kill(-entrant, SIGTERM);
    // A wrapper script dies at once, but the program that it started has the same grace to save its words.
    watch.wait_until(std::min(watch.seconds(), limits.seconds) + limits.grace,
                     limits.mebibytes ? std::optional(2 * *limits.mebibytes) : std::nullopt,
                     [&tree] { return tree.is_gone(); });
  }
  record.wall_seconds = watch.seconds();
  tree.end();
  watch.note_output();
  is_over = true;
  drainer.join();

  record.cpu_seconds = tree.cpu_seconds;
  record.ended = record.timed_out ? "time limit" : fits ? ending_of(tree.leader_status) : "memory limit";
  record.mebibytes = static_cast<double>(std::max(watch.peak_kibibytes, tree.peak_kibibytes)) / 1024;
  record.output_sizes = std::move(watch.output_sizes);
  for (Sample& size : record.output_sizes) size.seconds = std::min(size.seconds, record.wall_seconds);
  return record;
}

}  // namespace wordgrid
