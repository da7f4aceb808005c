#include "runtime/io/open_file.h"

#include <fcntl.h>
#include <sys/uio.h>

#include <algorithm>

#include "probes/support/file_attributes.h"
#include "runtime/io/local_disk.h"

namespace spyglass::io {
namespace {

constexpr std::size_t kLeastRead = 4096;

}  // namespace

void OpenFile::noteKindOf(int descriptor) {
    const mode_t mode = statusOf(descriptor).st_mode;
    if (S_ISDIR(mode)) refuse(EISDIR);
    isRegular_ = S_ISREG(mode);
}

FileReader::FileReader(const std::string& path)
    : FileReader(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY))) {}

FileReader::FileReader(Descriptor file)
    : file_(std::move(file)), isLocal_(io::isLocal(file_.number())) {
    noteKindOf(file_.number());
}

std::optional<std::string_view> FileReader::peek() {
    if (!unread_.empty() || std::exchange(hasFetchedEnd_, false)) return unread_;
    if (buffer_.size() < kLeastRead) buffer_.resize(kLeastRead);
    const auto count = readIfCached(buffer_.data(), kLeastRead);
    if (!count) return std::nullopt;
    return unread_ = {buffer_.data(), *count};
}

std::optional<std::size_t> FileReader::read(std::span<std::uint8_t> room) {
    if (unread_.empty() && !hasFetchedEnd_ && room.size() >= kLeastRead) {
        return readIfCached(room.data(), room.size());
    }
    const auto bytes = peek();
    if (!bytes) return std::nullopt;
    const std::size_t count = std::min(room.size(), bytes->size());
    std::ranges::copy(bytes->substr(0, count), reinterpret_cast<char*>(room.data()));
    unread_.remove_prefix(count);
    return count;
}

/// Any failure is left for fetch() to report. Some kernels answer 0 before the end.
std::optional<std::size_t> FileReader::readIfCached(void* room, std::size_t count) {
    if (!isLocal_) return std::nullopt;
    const iovec all{room, count};
    const ssize_t got = preadv2(file_.number(), &all, 1, -1, RWF_NOWAIT);
    if (got < 0 || (got == 0 && isRegular() && position() < size())) return std::nullopt;
    return got;
}

void FileReader::fetch(std::size_t count) {
    if (!unread_.empty()) return;
    buffer_.resize(std::max(count, kLeastRead));
    const ssize_t got = ::read(file_.number(), buffer_.data(), buffer_.size());
    if (got < 0 && errno != EINTR) refuse();
    unread_ = {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
    hasFetchedEnd_ = got == 0;
}

bool FileReader::closesAtOnce() const {
    FileStatus status{};
    return !isOpen() || (isLocal_ && fstat(file_.number(), &status) == 0 && status.st_nlink > 0);
}

off_t FileReader::position() {
    const off_t offset = lseek(file_.number(), 0, SEEK_CUR);
    if (offset < 0) refuse();
    return std::max<off_t>(offset - std::ssize(unread_), 0);
}

void FileReader::seek(off_t offset) {
    if (lseek(file_.number(), offset, SEEK_SET) < 0) refuse();
    unread_ = {};
    hasFetchedEnd_ = false;
}

off_t FileReader::size() {
    return statusOf(file_.number()).st_size;
}

}  // namespace spyglass::io
