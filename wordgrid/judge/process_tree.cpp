#include "wordgrid/judge/process_tree.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>

#if defined(__linux__)
#include <linux/kcmp.h>
#include <sched.h>
#include <sys/syscall.h>
#endif

#include "common/messages.h"
#include "common/os/file.h"
#include "common/text/numbers.h"
#include "wordgrid/input/lines.h"

namespace wordgrid {
namespace {

// Leaves the process unreaped, so that its number cannot pass to a stranger before its group is killed.
bool has_ended(pid_t process) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

// Empty if it cannot be read.
std::string proc_file(const std::string& path) {
  const common::os::File file = common::os::File::for_reading(path);
  std::string text;
  std::array<char, 4096> bytes{};
  for (std::ptrdiff_t count = 0; file.is_open() && (count = file.read(bytes.data(), bytes.size())) > 0;) {
    text.append(bytes.data(), static_cast<size_t>(count));
  }
  return text;
}

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  std::error_code error;
  for (std::filesystem::directory_iterator task(common::concat("/proc/", parent, "/task"), error), end;
       !error && task != end; task.increment(error)) {
    const std::string numbers = proc_file(task->path() / "children");
    for (const std::string_view number : words_of(numbers)) {
      children.push_back(static_cast<pid_t>(common::parse_whole_number(number).value_or(0)));
    }
  }
  return children;
}

// 0 if there is no such field.
uint64_t figure_after(std::string_view name, const std::string& text) {
  const size_t at = text.find(name);
  return at == std::string::npos ? 0 : std::strtoull(&text[at + name.size()], nullptr, 10);
}

// Resident; 0 if it is not known.
struct MemoryUse {
  uint64_t kibibytes;
  uint64_t peak_kibibytes;
};

MemoryUse memory_of(pid_t process) {
  const std::string status = proc_file(common::concat("/proc/", process, "/status"));
  return {figure_after("\nVmRSS:", status), figure_after("\nVmHWM:", status)};
}

// As a child does between vfork and exec.
bool has_memory_of([[maybe_unused]] pid_t parent, [[maybe_unused]] pid_t child) {
#if defined(__linux__)
  return syscall(SYS_kcmp, parent, child, KCMP_VM, 0, 0) == 0;
#else
  return false;
#endif
}

// Each resident page is divided by the number of processes that have it. A process can hide that figure, and
// then counts in full.
uint64_t share_of_memory(pid_t process) {
  const uint64_t share =
      figure_after("\nPss:", proc_file(common::concat("/proc/", process, "/smaps_rollup")));
  return share > 0 ? share : memory_of(process).kibibytes;
}

// They include orphans, which the kernel hands to this process. Each is confirmed with the kernel, because a
// /proc from outside a container numbers processes differently.
std::vector<pid_t> own_children() {
  std::vector<pid_t> children = children_of(getpid());
  std::erase_if(children, [](pid_t child) {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0;
  });
  return children;
}

}  // namespace

void keep_to_one_core() {
#if defined(__linux__)
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  for (size_t core = 0; CPU_COUNT(&cores) > 1; ++core) CPU_CLR(core, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
#endif
}

bool ProcessTree::leader_has_ended() const { return has_ended(leader_); }

bool ProcessTree::is_gone() {
  for (const pid_t child : own_children()) {
    if (has_ended(child)) reap(child);
  }
  // The group is tested only once its leader is reaped. For a group that has only an unreaped leader, macOS
  // answers EPERM, and other systems say that the group still exists.
  if (!leader_has_ended()) return false;
  reap(leader_);
  group_is_gone_ = group_is_gone_ || kill(-leader_, 0) != 0;
  return group_is_gone_;
}

uint64_t ProcessTree::peak_with_present(uint64_t peak) const {
  std::vector<pid_t> processes = own_children();
  if (std::ranges::count(processes, leader_) == 0) processes.push_back(leader_);
  uint64_t resident = 0;
  for (size_t i = 0; i < processes.size(); ++i) {
    const MemoryUse one = memory_of(processes[i]);
    resident += one.kibibytes;
    peak = std::max({peak, one.kibibytes, one.peak_kibibytes});
    for (const pid_t child : children_of(processes[i])) {
      if (!has_memory_of(processes[i], child)) processes.push_back(child);
    }
  }
  // To work out a process's share of its pages, the kernel goes through them all. So shares are asked for
  // only if they can raise the peak.
  if (resident <= peak) return peak;
  uint64_t together = 0;
  for (const pid_t process : processes) together += share_of_memory(process);
  return std::max(peak, together);
}

void ProcessTree::end() {
  if (!group_is_gone_) {
    kill(-leader_, SIGKILL);
    reap(leader_);
  }
  for (auto orphans = own_children(); !orphans.empty(); orphans = own_children()) {
    for (const pid_t orphan : orphans) {
      kill(-orphan, SIGKILL);
      kill(orphan, SIGKILL);
    }
    for (const pid_t orphan : orphans) reap(orphan);
  }
}

void ProcessTree::reap(pid_t child) {
  rusage usage{};
  int status = leader_status;
  while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) continue;
  if (child == leader_) leader_status = status;
  cpu_seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
#if defined(__APPLE__)
  usage.ru_maxrss /= 1024;
#endif
  peak_kibibytes = std::max(peak_kibibytes, static_cast<uint64_t>(usage.ru_maxrss));
}

}  // namespace wordgrid
