// An entrant and all that it has started. Only Linux tells of those that have left its group, and of their
// memory.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace wordgrid {

// This process's children. They include orphans, which the kernel hands to it.
std::vector<pid_t> children_except(const std::vector<pid_t>& inherited);

struct MemoryUse {
  uint64_t kibibytes = 0;
  uint64_t peak_kibibytes = 0;
};

// Resident; 0 if it is not known.
MemoryUse memory_of(pid_t process);

// For this process and its children. It takes the last core allowed, since the system's own work tends to the
// first.
void keep_to_one_core();

class ProcessTree {
 public:
  // The `inherited` children are not the entrant's.
  ProcessTree(pid_t leader, std::vector<pid_t> inherited)
      : leader_(leader), inherited_(std::move(inherited)) {}

  bool leader_has_ended() const;
  bool is_gone();
  // The most KiB of these: the peak so far, the peak of any one process, and what all now hold together. A
  // page that several share counts once.
  uint64_t peak_with_present(uint64_t peak) const;

  // Kills the group, and whatever has left it. The figures below are then complete.
  void end();

  double cpu_seconds = 0;
  // As the kernel reports it, and so no less than what the judge held when it forked.
  uint64_t peak_kibibytes = 0;
  int leader_status = 0;

 private:
  void reap(pid_t child);

  pid_t leader_;
  std::vector<pid_t> inherited_;
  bool group_is_gone_ = false;
};

}  // namespace wordgrid
