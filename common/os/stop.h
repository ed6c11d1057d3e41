// Requests to stop early: a signal such as Ctrl-C, or the end of a time limit.
//
// A request only sets a flag, which the program must look at often. From then on, a call that waits for a
// pipe fails with EINTR every 50 ms, so that no wait can hide the flag.
#pragma once

#include <atomic>

namespace common::os {

// Turns SIGINT, SIGTERM and SIGHUP into requests, unless the caller of the program chose to ignore them.
// With `and_quit`, SIGQUIT too.
void catch_stop_signals(bool and_quit = false);
void request_stop_after(double seconds);

inline std::atomic<bool> stop_requested = false;
inline bool stop_is_requested() { return stop_requested; }
// 0 if there was none.
int caught_signal();
// Ends the process by the signal that was caught, if any. That lets the parent process see that the run was
// cut short.
void die_of_caught_signal();

}  // namespace common::os
