// SIGINT, SIGTERM and SIGHUP: the requests to stop that a program may tidy up after.
#pragma once

#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace common {

// Leaves alone a signal that the caller chose to ignore, as a shell does for a background job.
inline void handle_stop_signals(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    action.sa_handler = handler;
    sigfillset(&action.sa_mask);
    sigaction(number, &action, nullptr);
  }
}

// Lets the caller see that the run was cut short. Safe in a signal handler.
[[noreturn]] inline void die_of(int number) {
  std::signal(number, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  sigprocmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(number);
  _exit(128 + number);  // The first process of a container survives its own signals.
}

}  // namespace common
