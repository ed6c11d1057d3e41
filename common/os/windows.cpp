// The system layer on Windows.
#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <thread>

#include "common/os/file.h"
#include "common/os/names.h"
#include "common/os/process.h"
#include "common/os/stop.h"

namespace common::os {
namespace {

std::atomic<int> last_signal = 0;
HANDLE main_thread = nullptr;

std::wstring to_wide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int most = static_cast<int>(text.size());
  wide.resize(static_cast<size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), most, wide.data(), most)));
  return wide;
}

std::string from_wide(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(static_cast<size_t>(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr)));
  return text;
}

std::wstring wide_path(std::string path) {
  std::replace(path.begin(), path.end(), '/', '\\');
  return to_wide(path);
}

// Leaves the cause of the last failure in errno, and returns -1.
int failed() {
  constexpr std::pair<DWORD, int> causes[] = {
      {ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT},    {ERROR_INVALID_NAME, ENOENT},
      {ERROR_ACCESS_DENIED, EACCES},  {ERROR_SHARING_VIOLATION, EBUSY},  {ERROR_WRITE_PROTECT, EROFS},
      {ERROR_DISK_FULL, ENOSPC},      {ERROR_HANDLE_DISK_FULL, ENOSPC},  {ERROR_BROKEN_PIPE, EPIPE},
      {ERROR_NO_DATA, EPIPE},         {ERROR_PIPE_NOT_CONNECTED, EPIPE}, {ERROR_OPERATION_ABORTED, EINTR}};
  const DWORD error = GetLastError();
  errno = EIO;
  for (const auto& [code, number] : causes) {
    if (code == error) errno = number;
  }
  return -1;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number.
HANDLE handle_of(const File& file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file.descriptor())); }

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode);
}

// Others may read, write and rename it meanwhile, as on POSIX.
File open_file(const std::string& path, DWORD access, DWORD creation, DWORD flags = 0) {
  HANDLE handle = CreateFileW(wide_path(path).c_str(), access | FILE_READ_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                              flags | FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return File(failed());
  return File(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_BINARY | _O_NOINHERIT));
}

// A console takes UTF-16, whatever its code page.
std::ptrdiff_t write_to(HANDLE handle, std::string_view bytes) {
  DWORD count = 0;
  if (!is_console(handle)) {
    const auto most = static_cast<DWORD>(std::min<size_t>(bytes.size(), 1 << 30));
    return WriteFile(handle, bytes.data(), most, &count, nullptr) ? static_cast<std::ptrdiff_t>(count)
                                                                  : failed();
  }
  const std::wstring wide = to_wide(bytes);
  for (size_t done = 0; done < wide.size(); done += count) {
    const auto most = static_cast<DWORD>(std::min<size_t>(wide.size() - done, 8192));
    if (!WriteConsoleW(handle, &wide[done], most, &count, nullptr)) return failed();
  }
  return static_cast<std::ptrdiff_t>(bytes.size());
}

// A line that begins with Ctrl-Z ends the input.
std::ptrdiff_t read_console(HANDLE handle, char* bytes, size_t most) {
  static std::string unread;
  if (unread.empty()) {
    wchar_t wide[4096];
    DWORD count = 0;
    if (!ReadConsoleW(handle, wide, 4096, &count, nullptr) || count == 0) return failed();
    if (wide[0] != 0x1A) unread = from_wide({wide, count});
  }
  const size_t count = unread.copy(bytes, most);
  unread.erase(0, count);
  return static_cast<std::ptrdiff_t>(count);
}

[[noreturn]] void request_stop() {
  for (stop_requested = true;; Sleep(50)) CancelSynchronousIo(main_thread);
}

// Windows calls this on a thread of its own. If it returned after the window was closed, the process would
// end at once.
BOOL WINAPI on_console_event(DWORD /*event*/) {
  last_signal = 2;
  request_stop();
}

// Empty if the file system does not tell.
std::wstring final_path_of(const File& file) {
  std::wstring path(32768, L'\0');
  path.resize(GetFinalPathNameByHandleW(handle_of(file), path.data(), 32768, 0));
  return path;
}

bool go_to(const File& file, uint64_t offset) {
  LARGE_INTEGER place;
  place.QuadPart = static_cast<LONGLONG>(offset);
  return SetFilePointerEx(handle_of(file), place, nullptr, FILE_BEGIN) || failed() == 0;
}

}  // namespace

File File::duplicate(int descriptor) { return File(_dup(descriptor)); }

File File::for_reading(const std::string& path) {
  // The flag lets a folder open, so that it can be named as one.
  return path == "-" ? duplicate(0)
                     : open_file(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

File File::for_writing(const std::string& path) {
  return path == "-" ? duplicate(1) : open_file(path, GENERIC_WRITE, OPEN_ALWAYS);
}

File::~File() {
  if (is_open()) _close(descriptor_);
}

FileFacts File::facts() const {
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileType(handle_of(*this)) != FILE_TYPE_DISK ||
      !GetFileInformationByHandle(handle_of(*this), &info)) {
    return {};
  }
  const bool is_folder = (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  uint64_t index = uint64_t{info.nFileIndexHigh} << 32 | info.nFileIndexLow;
  // Some file systems give every file the index 0. Its path is then all that tells it from another.
  if (const std::wstring path = index == 0 ? final_path_of(*this) : L""; !path.empty()) {
    index = std::hash<std::wstring>()(path);
  }
  return {!is_folder,
          is_folder,
          uint64_t{info.nFileSizeHigh} << 32 | info.nFileSizeLow,
          {info.dwVolumeSerialNumber, index}};
}

std::ptrdiff_t File::read(char* bytes, size_t most) const {
  HANDLE handle = handle_of(*this);
  if (is_console(handle)) return read_console(handle, bytes, most);
  DWORD count = 0;
  if (ReadFile(handle, bytes, static_cast<DWORD>(std::min<size_t>(most, 1 << 30)), &count, nullptr)) {
    return static_cast<std::ptrdiff_t>(count);
  }
  return GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF ? 0 : failed();
}

std::ptrdiff_t File::read_at(uint64_t offset, char* bytes, size_t most) const {
  LARGE_INTEGER position{};
  SetFilePointerEx(handle_of(*this), {}, &position, FILE_CURRENT);
  const std::ptrdiff_t count = go_to(*this, offset) ? read(bytes, most) : -1;
  return go_to(*this, static_cast<uint64_t>(position.QuadPart)) ? count : -1;
}

std::ptrdiff_t File::write(std::string_view bytes) const { return write_to(handle_of(*this), bytes); }

bool File::has_input(int milliseconds) const {
  const auto has_bytes = [this] {
    DWORD count = 0;
    return PeekNamedPipe(handle_of(*this), nullptr, 0, nullptr, &count, nullptr) && count > 0;
  };
  if (has_bytes()) return true;
  Sleep(static_cast<DWORD>(milliseconds));
  return has_bytes();
}

bool File::cut_to(uint64_t size) const {
  return go_to(*this, size) && (SetEndOfFile(handle_of(*this)) || failed() == 0);
}

// A lock bars even readers from its bytes, so it takes one far beyond the end.
bool File::try_lock() const {
  constexpr DWORD high_offset = 1 << 30;
  UnlockFile(handle_of(*this), 0, high_offset, 1, 0);
  return LockFile(handle_of(*this), 0, high_offset, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::string real_name(const std::string& path) {
  const File file = open_file(path, 0, OPEN_EXISTING);
  if (!file.is_open() || !file.facts().is_regular) return {};
  std::string name = from_wide(final_path_of(file));
  std::replace(name.begin(), name.end(), '\\', '/');
  return name;
}

File create_like(const std::string& path, const File& /*model*/) {
  return open_file(path, GENERIC_WRITE, CREATE_NEW);
}

void remove_file(const std::string& path) { DeleteFileW(wide_path(path).c_str()); }

// A file that is open cannot be replaced. So `shown` is closed meanwhile, and this fails if another process
// holds it.
bool exchange_names(File& shown, const std::string& shown_name, const std::string& hidden_name) {
  const auto rename = [](const std::string& from, const std::string& to) {
    return MoveFileExW(wide_path(from).c_str(), wide_path(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
  };
  const std::string spare = hidden_name + "2";
  remove_file(spare);
  shown = File();
  // A link to a file that somebody holds could not be removed again.
  const bool is_linked = open_file(shown_name, DELETE, OPEN_EXISTING).is_open() &&
                         CreateHardLinkW(wide_path(spare).c_str(), wide_path(shown_name).c_str(), nullptr);
  const bool exchanged = is_linked && rename(hidden_name, shown_name);
  if (!exchanged || !rename(spare, hidden_name)) remove_file(spare);
  shown = open_file(exchanged ? hidden_name : shown_name, GENERIC_WRITE, OPEN_EXISTING);
  go_to(shown, shown.facts().size);
  shown.try_lock();
  return exchanged;
}

uint64_t file_size_limit() { return UINT64_MAX; }

void catch_stop_signals(bool /*and_quit*/) { SetConsoleCtrlHandler(on_console_event, TRUE); }

void request_stop_after(double seconds) {
  std::thread([seconds] {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
    request_stop();
  }).detach();
}

int caught_signal() { return last_signal; }

void die_of_caught_signal() {
  if (last_signal != 0) ExitProcess(CONTROL_C_EXIT);
}

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
  main_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(from_wide(wide[i]));
  LocalFree(wide);
  return words;
}

// Windows grants large pages only to a privileged process.
void prefer_large_pages() {}
void prefer_large_pages(const char* /*start*/, size_t /*size*/) {}

bool is_terminal(Stream stream) {
  HANDLE handle = GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) && SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void write_error(std::string_view text) { write_to(GetStdHandle(STD_ERROR_HANDLE), text); }

}  // namespace common::os

#endif
