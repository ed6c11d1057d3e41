#include "wordgrid/judge/launcher.h"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "common/cli/console.h"
#include "common/cli/files.h"
#include "common/os/stop.h"

namespace wordgrid {
namespace {

// One end of the socket between the judge and the launcher. The same calls send a value from one end and
// receive it at the other.
struct Transfer {
  enum Direction { sending, receiving };

  const common::os::File& socket;
  Direction direction;
  bool is_whole = true;

  template <class... Values>
  bool operator()(Values&... values) {
    (move(values), ...);
    return is_whole;
  }

  template <class Value>
  void move(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      move_bytes(reinterpret_cast<char*>(&value), sizeof value);
    } else {
      size_t size = value.size();
      move(size);
      value.resize(is_whole ? size : 0);
      if constexpr (std::is_same_v<Value, std::string>) {
        move_bytes(value.data(), value.size());
      } else {
        for (auto& item : value) move(item);
      }
    }
  }

  void move_bytes(char* bytes, size_t size) {
    for (size_t done = 0; is_whole && done < size;) {
      // The launcher takes the end of the requests for a request to stop.
      if (direction == receiving && common::os::stop_is_requested()) shutdown(socket.descriptor(), SHUT_WR);
      const std::ptrdiff_t count = direction == sending ? socket.write({bytes + done, size - done})
                                                        : socket.read(bytes + done, size - done);
      is_whole = count > 0 || (count < 0 && errno == EINTR);
      if (count > 0) done += static_cast<size_t>(count);
    }
  }
};

bool move_request(Transfer transfer, RunRequest& request) {
  return transfer(request.command, request.folder, request.limits);
}

bool move_record(Transfer transfer, RunRecord& run) {
  return transfer(run.wall_seconds, run.cpu_seconds, run.mebibytes, run.timed_out, run.hit_limit, run.ended,
                  run.start_error, run.standard_error, run.standard_output_bytes, run.output_sizes);
}

// Returns the exit code.
int supervise(const common::os::File& socket, const RunRequest& request) try {
  RunRecord record = run_supervised(request, [&socket] { return socket.has_input(0); });
  return move_record({socket, Transfer::sending}, record) ? 0 : 1;
} catch (const std::exception& error) {
  common::report(error.what());
  return 1;
}

// Each run has a process of its own to supervise it, so that the launcher does not grow.
void serve(const common::os::File& socket) {
  setsid();
  // A signal may be sent to every process of this name, and only the judge is to act on it.
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(number, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  for (RunRequest request; move_request({socket, Transfer::receiving}, request);) {
    const pid_t supervisor = fork();
    if (supervisor == 0) _exit(supervise(socket, request));
    if (int status = 0; supervisor < 0 || waitpid(supervisor, &status, 0) < 0 || status != 0) break;
  }
}

}  // namespace

Launcher::Launcher() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) fail_to_start();
  socket_ = private_file(ends[0]);
  common::os::File other_end = private_file(ends[1]);
  process_ = fork();
  if (process_ < 0) fail_to_start();
  if (process_ > 0) return;
  socket_ = common::os::File();
  lifeline_.writing = common::os::File();
  serve(other_end);
  other_end = common::os::File();
  for (char byte = 0; lifeline_.reading.read(&byte, 1) < 0 && errno == EINTR;) continue;
  folder_.remove();
  _exit(0);
}

Launcher::~Launcher() {
  socket_ = common::os::File();
  lifeline_.writing = common::os::File();
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
}

RunRecord Launcher::run(RunRequest request) const {
  RunRecord record;
  if (!move_request({socket_, Transfer::sending}, request) ||
      !move_record({socket_, Transfer::receiving}, record)) {
    throw common::Failure(common::exit_bad_output, request.command.back(),
                          ": the process that supervised it has ended");
  }
  return record;
}

}  // namespace wordgrid
