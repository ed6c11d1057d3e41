#include "common/cli/files.h"

#include <cerrno>
#include <cstring>

#include "common/os/names.h"

namespace common {
namespace {

void refuse_if_same(const std::string& output, const os::FileFacts& of_output, const std::string& input,
                    const os::FileFacts& of_input) {
  if (of_output.is_regular && of_output.identity.second != 0 && of_output.identity == of_input.identity) {
    throw Failure(exit_bad_usage, output, ": the output would overwrite the input ", input);
  }
}

}  // namespace

InputFile::InputFile(const std::string& path, std::string_view advice)
    : name_(path == "-" ? "standard input" : path), file_(os::File::for_reading(path)) {
  if (file_.is_open()) facts_ = file_.facts();
  if (!file_.is_open() || facts_.is_folder) {
    if (errno == EINTR) throw_if_stopped();
    const int error = facts_.is_folder ? EISDIR : errno;
    throw Failure(exit_bad_input, name_, ": cannot open: ", std::strerror(error),
                  error == ENOENT ? advice : "");
  }
}

size_t InputFile::read(char* bytes, size_t most) const {
  for (;;) {
    throw_if_stopped();  // Every loop over input comes through here, and so hears a signal or the clock.
    const std::ptrdiff_t count = file_.read(bytes, most);
    if (count >= 0) return static_cast<size_t>(count);
    if (errno != EINTR) throw Failure(exit_bad_input, name_, ": cannot read: ", std::strerror(errno));
  }
}

bool InputFile::is_stalled() const {
  constexpr int patience_ms = 2;  // Enough for a writer that is merely busy.
  return !facts_.is_regular && !file_.has_input(patience_ms);
}

size_t write_fully(const os::File& file, std::string_view bytes) {
  size_t done = 0;
  // After a request to stop, writing to a pipe ends once its reader has taken nothing between two
  // interruptions.
  for (int interruptions = 0; done < bytes.size() && interruptions < 2;) {
    const std::ptrdiff_t count = file.write(bytes.substr(done));
    if (count < 0 && errno != EINTR) break;
    interruptions = count < 0 ? interruptions + os::stop_is_requested() : 0;
    if (count > 0) done += static_cast<size_t>(count);
  }
  return done;
}

void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs) {
  // Opening anything but a regular file could wait, or take its data.
  const auto facts_of = [](const std::string& path) {
    const std::string name = path == "-" ? "" : os::real_name(path);
    return name.empty() ? os::FileFacts() : os::File::for_reading(name).facts();
  };
  for (const std::string& input : inputs) refuse_if_same(output, facts_of(output), input, facts_of(input));
}

OutputFile::OutputFile(const std::string& path, std::initializer_list<const InputFile*> inputs)
    : standard_(path == "-" || path == "/dev/stdout"), name_(standard_ ? "standard output" : path) {
  file_ = os::File::for_writing(standard_ ? "-" : path);
  const int error = errno;
  // A read-only input cannot be opened for writing, but naming it as the output is still bad usage.
  const os::FileFacts facts = file_.is_open()   ? file_.facts()
                              : error == EACCES ? os::File::for_reading(path).facts()
                                                : os::FileFacts();
  for (const InputFile* input : inputs) {
    if (input != nullptr) refuse_if_same(name_, facts, input->name(), input->facts());
  }
  if (!file_.is_open()) fail(error);
  if (standard_ || !facts.is_regular) return;
  if (!file_.try_lock()) throw Failure(exit_bad_output, name_, ": another run is writing it");
  // Emptying even an empty file makes ext4 write it to disk when it is closed.
  if (file_.facts().size > 0 && !file_.cut_to(0)) fail(errno);
}

void OutputFile::write(std::string_view bytes) const {
  if (write_fully(file_, bytes) < bytes.size()) fail(errno);
}

void OutputFile::fail(int error_number) const {
  if (error_number == EINTR) throw_if_stopped();
  // A reader such as `head` has had enough, which is no news to the user.
  if (error_number == EPIPE) throw Failure(exit_bad_output);
  throw Failure(exit_bad_output, name_, ": cannot write: ", std::strerror(error_number));
}

}  // namespace common
