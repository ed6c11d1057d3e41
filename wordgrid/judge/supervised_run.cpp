#include "wordgrid/judge/supervised_run.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <tuple>

#if defined(__linux__)
#include <sys/prctl.h>
#endif

#include "common/failure.h"
#include "common/os/stop.h"
#include "common/stopwatch.h"
#include "common/text/numbers.h"

namespace wordgrid {
namespace {

[[noreturn]] void exec_in_child(char* const* arguments, const char* folder, uint64_t file_bytes,
                                int error_pipe) {
  setsid();
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  const rlimit no_core = {0, 0};
  const rlimit file_limit = {static_cast<rlim_t>(file_bytes), static_cast<rlim_t>(file_bytes)};
  setrlimit(RLIMIT_CORE, &no_core);
  setrlimit(RLIMIT_FSIZE, &file_limit);
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
  if (nothing > STDERR_FILENO) close(nothing);
  if (chdir(folder) == 0) execv(arguments[0], arguments);
  const int error = errno;
  std::ignore = write(error_pipe, &error, sizeof error);
  _exit(127);
}

// Leaves the process unreaped, so that its number cannot pass to a stranger before its group is killed.
bool has_ended(pid_t process) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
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

bool open_pipe_until_exec(std::array<int, 2>& ends) {
  return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
         fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

// They include orphans, which the kernel hands to this process.
std::vector<pid_t> children_except(const std::vector<pid_t>& inherited) {
  std::vector<pid_t> children;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    const auto process =
        static_cast<pid_t>(common::parse_whole_number(entry.path().filename().string()).value_or(0));
    if (std::ranges::count(inherited, process) > 0) continue;
    siginfo_t info{};
    if (process > 0 && waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT) == 0) {
      children.push_back(process);
    }
  }
  return children;
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

// Waits for a child, and returns its CPU time.
double reap(pid_t child) {
  rusage usage{};
  while (wait4(child, nullptr, 0, &usage) < 0 && errno == EINTR) continue;
  return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

// An entrant and all that it has started.
class ProcessTree {
 public:
  ProcessTree(pid_t leader, std::vector<pid_t> inherited)
      : leader_(leader), inherited_(std::move(inherited)) {}

  bool is_gone() {
    for (const pid_t child : children_except(inherited_)) {
      if (has_ended(child)) cpu_seconds_ += reap(child);
    }
    group_is_gone_ = group_is_gone_ || kill(-leader_, 0) != 0;
    return group_is_gone_;
  }

  // Kills the group, and whatever has left it. Returns the CPU time of them all.
  double end() {
    if (!group_is_gone_) {
      kill(-leader_, SIGKILL);
      cpu_seconds_ += reap(leader_);
    }
    for (auto orphans = children_except(inherited_); !orphans.empty();
         orphans = children_except(inherited_)) {
      for (const pid_t orphan : orphans) {
        kill(-orphan, SIGKILL);
        kill(orphan, SIGKILL);
      }
      for (const pid_t orphan : orphans) cpu_seconds_ += reap(orphan);
    }
    return cpu_seconds_;
  }

 private:
  pid_t leader_;
  std::vector<pid_t> inherited_;
  bool group_is_gone_ = false;
  double cpu_seconds_ = 0;
};

}  // namespace

RunCost run_supervised(std::vector<std::string> command, const std::filesystem::path& folder,
                       const RunLimits& limits) {
#if defined(__linux__)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);

  // A shell can leave its own children to the program that it starts, as in `judge > >(tee log)`.
  const std::vector<pid_t> inherited = children_except({});
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> error_pipe{};
  const pid_t entrant = open_pipe_until_exec(error_pipe) ? fork() : -1;
  if (entrant < 0) {
    throw common::Failure(common::exit_bad_output, "cannot start a process: ", std::strerror(errno));
  }
  if (entrant == 0) exec_in_child(arguments.data(), folder.c_str(), limits.file_bytes, error_pipe[1]);

  // The pipe closes when the program is in place, so the judge's own fork is not on the entrant's clock.
  RunCost cost;
  ProcessTree tree(entrant, inherited);
  close(error_pipe[1]);
  std::ignore = read(error_pipe[0], &cost.start_error, sizeof cost.start_error);
  close(error_pipe[0]);
  const common::Stopwatch stopwatch;
  const auto wait_until = [&](double deadline, const auto& is_over) {
    while (!is_over() && !common::os::stop_is_requested() && stopwatch.seconds() < deadline) {
      sleep_briefly(deadline - stopwatch.seconds(), child_ended);
    }
  };

  wait_until(limits.seconds, [entrant] { return has_ended(entrant); });
  cost.timed_out = !has_ended(entrant);
  if (cost.timed_out) {
    kill(-entrant, SIGTERM);
    // A wrapper script dies at once, but the program that it started has the same grace to save its words.
    wait_until(limits.seconds + limits.grace, [&tree] { return tree.is_gone(); });
  }
  cost.wall_seconds = stopwatch.seconds();
  cost.cpu_seconds = tree.end();
  return cost;
}

}  // namespace wordgrid
