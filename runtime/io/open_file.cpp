#include "runtime/io/open_file.h"

#include "probes/support/descriptor.h"
#include "probes/support/file_attributes.h"

namespace spyglass::io {

FileReader::FileReader(const std::string& path) : stream_(std::fopen(path.c_str(), "re")) {
    if (stream_ == nullptr) refuse();
    if (S_ISDIR(statusOf(fileno(stream_.get())).st_mode)) refuse(EISDIR);
}

/// A short read would pass for the end of the file, so a failure after some bytes puts them back.
std::size_t FileReader::read(std::span<std::uint8_t> room) {
    std::clearerr(stream_.get());
    const std::size_t count = std::fread(room.data(), 1, room.size(), stream_.get());
    if (std::ferror(stream_.get()) == 0) return count;
    const int error = errno;
    if (count > 0 && fseeko(stream_.get(), -static_cast<off_t>(count), SEEK_CUR) != 0) return count;
    refuse(error);
}

std::optional<int> FileReader::peek() {
    std::clearerr(stream_.get());
    const int byte = std::fgetc(stream_.get());
    if (byte != EOF) return std::ungetc(byte, stream_.get());
    if (std::ferror(stream_.get()) != 0) refuse();
    return std::nullopt;
}

off_t FileReader::position() {
    const off_t offset = ftello(stream_.get());
    if (offset < 0) refuse();
    return offset;
}

void FileReader::seek(off_t offset) {
    checked(fseeko(stream_.get(), offset, SEEK_SET));
}

off_t FileReader::size() {
    return statusOf(fileno(stream_.get())).st_size;
}

}  // namespace spyglass::io
