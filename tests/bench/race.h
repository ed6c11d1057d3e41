// Times whole processes in the current folder. They take turns, so that a noisy machine slows them alike.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "common/failure.h"
#include "common/stopwatch.h"
#include "tests/support/text.h"

namespace bench {

using Command = std::vector<std::string>;

struct Figures {
  double median_ms = 0;
  // Of the lines of output.txt and standard output, in any order.
  uint32_t checksum = 0;
  size_t lines = 0;
};

// As in a shell, the first word may set a variable. The environment has no other.
inline double time_once(Command command) {
  std::string setting;
  if (command[0].find('=') != std::string::npos) {
    setting = command[0];
    command.erase(command.begin());
  }
  char* const environment[] = {setting.empty() ? nullptr : setting.data(), nullptr};
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  unlink("output.txt");
  unlink("stdout.txt");
  const int printed = open("stdout.txt", O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, printed, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  const common::Stopwatch stopwatch;
  pid_t process = 0;
  int status = -1;
  if (posix_spawn(&process, arguments[0], &actions, nullptr, arguments.data(), environment) == 0) {
    waitpid(process, &status, 0);
  }
  const double seconds = stopwatch.seconds();
  posix_spawn_file_actions_destroy(&actions);
  close(printed);
  if (status != 0) throw common::Failure(common::exit_bad_input, "failed: ", support::text_of(command, " "));
  return 1000 * seconds;
}

inline void sum_up_output(Figures& figures) {
  for (const char* const path : {"output.txt", "stdout.txt"}) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line); ++figures.lines) {
      uint32_t hash = 2166136261;  // FNV-1a
      for (const char byte : line) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619;
      figures.checksum += hash;
    }
  }
}

inline std::vector<Figures> race(const std::vector<Command>& commands, size_t rounds) {
  std::vector<Figures> figures(commands.size());
  std::vector<std::vector<double>> times(commands.size());
  for (size_t turn = 0; turn < rounds * commands.size(); ++turn) {
    const size_t i = turn % commands.size();
    times[i].push_back(time_once(commands[i]));
    if (times[i].size() < rounds) continue;
    std::ranges::sort(times[i]);
    figures[i].median_ms = times[i][rounds / 2];
    sum_up_output(figures[i]);
  }
  return figures;
}

}  // namespace bench
