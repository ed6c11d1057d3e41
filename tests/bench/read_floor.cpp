// What no solver can avoid: starting, reading the dictionary and creating the output.
#include <fcntl.h>
#include <unistd.h>

#include <array>

int main() {
  static std::array<char, 1 << 16> buffer;
  const int dictionary = open("words.txt", O_RDONLY);
  ssize_t count = 1;
  while (count > 0) count = read(dictionary, buffer.data(), buffer.size());
  return count == 0 && creat("output.txt", 0666) >= 0 ? 0 : 1;
}
