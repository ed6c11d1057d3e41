// Usage: peak_memory PROGRAM [ARGUMENT]... Writes the program's peak resident KiB to peak.txt.
// A program of its own, because a child's peak starts at its parent's size.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int /*argc*/, char** argv) {
  if (fork() == 0) return execv(argv[1], argv + 1);
  int status = -1;
  rusage usage{};
  wait3(&status, 0, &usage);
  FILE* const file = std::fopen("peak.txt", "w");
  return file != nullptr && std::fprintf(file, "%ld\n", usage.ru_maxrss) > 0 && std::fclose(file) == 0 &&
                 status == 0
             ? 0
             : 1;
}
