// Starts entrants from a process that is still small, and that outlives the judge.
//
// The kernel counts in a program's peak memory all that its process held before `exec`. An entrant that the
// judge forked would so be charged with the judge's dictionary. The launcher is forked before that is read,
// and supervises each run on the judge's behalf.
//
// It has a session of its own. So the clock runs on after Ctrl-Z, and a kill of the judge's whole process
// group leaves somebody to end the run and remove its folders.
#pragma once

#include <sys/types.h>

#include "common/os/file.h"
#include "wordgrid/judge/scratch_folder.h"
#include "wordgrid/judge/supervised_run.h"

namespace wordgrid {

class Launcher {
 public:
  Launcher();
  ~Launcher();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;

  // It is removed once the judge is gone, in whatever way.
  const std::filesystem::path& folder() const { return folder_.path(); }

  // See `run_supervised`. A request to stop ends the run at once, and no other may follow it.
  RunRecord run(RunRequest request) const;

 private:
  ScratchFolder folder_;
  common::os::File socket_;
  // Nothing is written to it. The launcher sees it close when the judge ends.
  Pipe lifeline_;
  pid_t process_;
};

}  // namespace wordgrid
