// Starts entrants from a process that is still small.
//
// The kernel counts in a program's peak memory all that its process held before `exec`. An entrant that the
// judge forked would so be charged with the judge's dictionary. The launcher is forked before that is read,
// and supervises each run on the judge's behalf.
#pragma once

#include <sys/types.h>

#include "common/os/file.h"
#include "wordgrid/judge/supervised_run.h"

namespace wordgrid {

class Launcher {
 public:
  Launcher();
  ~Launcher();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;

  // See `run_supervised`. A request to stop ends the run at once, and no other may follow it.
  RunRecord run(RunRequest request) const;

 private:
  common::os::File socket_;
  pid_t process_;
};

}  // namespace wordgrid
