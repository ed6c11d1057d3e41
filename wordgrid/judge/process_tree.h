// An entrant and all that it has started. Only Linux can list the processes that have left the entrant's
// process group, and give their memory.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace wordgrid {

// For this process and its children. It takes the last core allowed, since the system's own work tends to the
// first.
void keep_to_one_core();

class ProcessTree {
 public:
  // Every child of this process is taken for the entrant's.
  explicit ProcessTree(pid_t leader) : leader_(leader) {}

  bool leader_has_ended() const;
  bool is_gone();
  // In KiB, the largest of three figures: the peak so far, the peak of any one process, and what all
  // processes now hold together. A page that several share counts once.
  uint64_t peak_with_present(uint64_t peak) const;

  // Kills the group, and whatever has left it. The figures below are then complete.
  void end();

  double cpu_seconds = 0;
  // Of the largest process, as the kernel reports it.
  uint64_t peak_kibibytes = 0;
  int leader_status = 0;

 private:
  void reap(pid_t child);

  pid_t leader_;
  bool group_is_gone_ = false;
};

}  // namespace wordgrid
