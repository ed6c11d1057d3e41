#include "wordgrid/output/snapshot_file.h"

#include <algorithm>
#include <cassert>
#include <cerrno>

#include "common/os/names.h"
#include "wordgrid/output/pending_lines.h"

namespace wordgrid {

SnapshotFile::SnapshotFile(common::OutputFile& output)
    : output_(output), name_(output.is_standard_output() ? "" : common::os::real_name(output.name())) {
  if (name_.empty()) return;
  const size_t folder = name_.rfind('/') + 1;
  constexpr size_t longest_stem = 239;  // With what is added, within the 255 bytes of a name.
  twin_name_ = name_.substr(0, folder) + "." + name_.substr(folder, longest_stem) + ".snapshot";
  common::os::remove_file(twin_name_);
  size_limit_ = common::os::file_size_limit();
}

void SnapshotFile::append(std::string_view lines) {
  if (safe_size(lines) == lines.size() || !write_through_twin(lines)) write_in_place(lines);
}

// How many bytes of the lines one write can append safely: whole lines, with one ending at each page
// boundary.
size_t SnapshotFile::safe_size(std::string_view lines) const {
  lines = lines.substr(0, static_cast<size_t>(std::min<uint64_t>(lines.size(), size_limit_ - size_)));
  size_t end = page_size;
  if (!name_.empty()) {
    end -= size_ % page_size;
    while (end < lines.size() && lines[end - 1] == '\n') end += page_size;
  }
  return lines.substr(0, end).rfind('\n') + 1;
}

// Copies to the twin the lines that were written in place since it was last used.
bool SnapshotFile::update_twin() {
  if (!twin_.is_open()) twin_ = common::os::create_like(twin_name_, output_.file());
  if (!twin_.is_open() || !twin_.try_lock()) return false;
  if (twin_size_ == size_) return true;
  const common::os::File file = common::os::File::for_reading(name_);
  std::string bytes(static_cast<size_t>(size_ - twin_size_), '\0');
  return file.read_at(twin_size_, bytes.data(), bytes.size()) == static_cast<std::ptrdiff_t>(bytes.size()) &&
         common::write_fully(twin_, bytes) == bytes.size();
}

// If this fails, as on a disk with room for one copy only, the twin is given up for good.
bool SnapshotFile::write_through_twin(std::string_view lines) {
  if (twin_name_.empty()) return false;
  common::os::File& file = output_.file();
  const auto write = [lines](const common::os::File& to) {
    return common::write_fully(to, lines) == lines.size();
  };
  bool written = update_twin() && write(twin_) && exchange_names(file, name_, twin_name_);
  if (written) {
    written = write(file);
    if (!written) file.cut_to(size_);
    if (!exchange_names(twin_, name_, twin_name_)) {
      // The twin has the name and all the lines, so it goes on as the file.
      std::swap(file, twin_);
      drop_twin();
      written = true;
    }
  }
  if (!written) drop_twin();
  if (written) size_ += lines.size();
  twin_size_ = size_;
  return written;
}

// A line that crosses into another page is written alone, which leaves a kill the least time to cut it.
void SnapshotFile::write_in_place(std::string_view lines) {
  const common::os::File& file = output_.file();
  while (!lines.empty()) {
    size_t size = safe_size(lines);
    if (size == 0) size = lines.find('\n') + 1;
    assert(size > 0);
    if (size > size_limit_ - size_) output_.fail(EFBIG);
    if (const size_t done = common::write_fully(file, lines.substr(0, size)); done < size) {
      const int error = errno;
      const size_t torn = done - (lines.substr(0, done).rfind('\n') + 1);
      if (torn > 0) file.cut_to(file.facts().size - torn);
      output_.fail(error);
    }
    size_ += size;
    lines.remove_prefix(size);
  }
}

void SnapshotFile::drop_twin() {
  const bool exists = twin_.is_open();
  twin_ = common::os::File();  // Windows removes no file that is open.
  if (exists) common::os::remove_file(twin_name_);
  twin_name_.clear();
}

}  // namespace wordgrid
