#include "tests/support/folder.h"

#include <gtest/gtest.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "common/stopwatch.h"

namespace support {
namespace {

namespace fs = std::filesystem;

void write_executable(const fs::path& path, const std::string& body) {
  std::ofstream(path) << "#!/bin/sh\n" << body << "\n";
  fs::permissions(path, fs::perms::owner_all);
}

}  // namespace

std::string file_text(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

Folder::Folder(const std::map<std::string, std::string>& files) {
  fs::create_directory(work_);
  fs::create_directory(root_.path() / "bin");
  for (const std::string program : {"wordgrid", "rps", "drunkard"}) {
    write_executable(root_.path() / "bin" / program,
                     "exec $SOLVER_RUNNER \"$SOLVER_BIN/" + program + R"($SOLVER_SUFFIX" "$@")");
  }
  for (const auto& [name, text] : files) write(name, text);
}

void Folder::write(const std::string& name, const std::string& text) const {
  std::ofstream(work_ / name) << text;
}

void Folder::write_script(const std::string& name, const std::string& body) const {
  write_executable(work_ / name, body);
}

Lines Folder::names() const {
  Lines names;
  for (const fs::directory_entry& entry : fs::directory_iterator(work_)) {
    names.push_back(entry.path().filename());
  }
  return sorted(names);
}

pid_t Folder::start(const std::string& script, bool traced) const {
  const std::string whole =
      "ulimit -c 0; PATH=\"$PWD/../bin:$PATH\"; exec </dev/null >../out 2>../err\n" + script;
  const pid_t process = fork();
  if (process != 0) return process;
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) std::signal(number, SIG_DFL);
  if (traced) ptrace(PT_TRACE_ME, 0, nullptr, 0);
  if (chdir(work_.c_str()) == 0) execl("/bin/sh", "sh", "-c", whole.c_str(), nullptr);
  _exit(127);
}

Result Folder::wait(pid_t process) const {
  int status = 0;
  if (!eventually([&] { return waitpid(process, &status, WNOHANG) != 0; })) {
    kill(process, SIGKILL);
    waitpid(process, &status, 0);
  }
  return {WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), file_text(root_.path() / "out"),
          file_text(root_.path() / "err")};
}

#ifdef __linux__
size_t Folder::count_unsafe_calls(const std::string& script) const {
  constexpr size_t page = 4096;
  write("output.txt", "");
  // The leak checker needs to trace the program itself.
  const pid_t process = start("export ASAN_OPTIONS=detect_leaks=0; " + script, true);
  size_t calls = 0;
  size_t unsafe = 0;
  struct stat before {};
  for (int status = 0; waitpid(process, &status, 0) == process && WIFSTOPPED(status); ++calls) {
    struct stat now {};
    bool is_safe = stat((work_ / "output.txt").c_str(), &now) == 0;
    if (now.st_ino != before.st_ino || now.st_size != before.st_size) {
      const std::string text = output();
      is_safe &= text.empty() || text.back() == '\n';
      // A write to the file that has the name can be cut at any page boundary.
      for (size_t end = page; now.st_ino == before.st_ino && end < text.size(); end += page) {
        is_safe &= end <= static_cast<size_t>(before.st_size) || text[end - 1] == '\n';
      }
    }
    unsafe += !is_safe;
    before = now;
    ptrace(PT_SYSCALL, process, nullptr, WSTOPSIG(status) == SIGTRAP ? 0 : WSTOPSIG(status));
  }
  EXPECT_GT(calls, 20U) << "ptrace does not work here, so no system call was seen";
  return unsafe;
}
#endif

bool eventually(const std::function<bool()>& condition) {
  for (const common::Stopwatch stopwatch; stopwatch.seconds() < 120; usleep(500)) {
    if (condition()) return true;
  }
  return false;
}

}  // namespace support
