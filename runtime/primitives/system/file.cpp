// Open files. See host.h for how these report a refusal.
//
// What is written is buffered here rather than in the guest, so that it still reaches the file when
// a stream is collected, or the program ends, before anyone closes it.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "runtime/primitives/families.h"
#include "runtime/primitives/host.h"

namespace spyglass {
namespace {

class OpenFile final : public Resource {
public:
    OpenFile(std::FILE* stream, std::string path) : stream_(stream), path_(std::move(path)) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    /// No guest code is left to take an exception, so a failure can only be told to the user.
    ~OpenFile() override {
        if (isOpen() && close() != 0) {
            std::perror(("spyglass: cannot write the unclosed file " + path_).c_str());
        }
    }

    [[nodiscard]] bool isOpen() const { return stream_ != nullptr; }
    [[nodiscard]] std::FILE* stream() const { return stream_; }
    int close() { return std::fclose(std::exchange(stream_, nullptr)); }

private:
    std::FILE* stream_;
    std::string path_;
};

/// A handle on a file that has not been closed.
class File : public Native<OpenFile> {
public:
    using Native::Native;

    static bool accepts(Value value) { return Native::accepts(value) && File(value)->isOpen(); }
};

struct OpenMode {
    int flags;
    const char* streamMode;
};

/// To read, to write over, and to append.
constexpr std::array kModes{OpenMode{O_RDONLY, "r"}, OpenMode{O_WRONLY | O_CREAT, "w"},
                            OpenMode{O_WRONLY | O_CREAT | O_APPEND, "a"}};

bool isDirectory(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode);
}

bool isPipe(HostPath path) {
    struct stat status{};
    return stat(path.bytes().c_str(), &status) == 0 && S_ISFIFO(status.st_mode);
}

/// Answers nil for a named pipe, which would block the VM here, and is opened as a channel.
std::optional<Value> openFile(Heap& heap, Unused /*self*/, HostPath path, std::int64_t modeIndex) {
    if (modeIndex < 0 || modeIndex >= std::ssize(kModes)) return std::nullopt;
    if (isPipe(path)) return Value::nil();
    const OpenMode mode = kModes.at(static_cast<std::size_t>(modeIndex));
    const int descriptor = open(path.bytes().c_str(), mode.flags | O_CLOEXEC, DEFFILEMODE);
    if (descriptor < 0) return refusal();
    const bool directory = isDirectory(descriptor);
    std::FILE* stream = directory ? nullptr : fdopen(descriptor, mode.streamMode);
    if (stream == nullptr) {
        const int error = directory ? EISDIR : errno;
        close(descriptor);
        return refusal(error);
    }
    return makeNative(heap, std::make_unique<OpenFile>(stream, path.bytes()));
}

/// The `count` bytes from the index `start`, if there are so many.
std::optional<std::span<std::uint8_t>> slice(Bytes bytes, std::int64_t start, std::int64_t count) {
    if (start < 1 || count < 0 || start - 1 + count > std::ssize(bytes.elements())) {
        return std::nullopt;
    }
    return bytes.elements().subspan(static_cast<std::size_t>(start - 1),
                                    static_cast<std::size_t>(count));
}

/// Answers how many bytes there were. A file that had ended may have grown since.
std::optional<Value> readBytes(Unused /*self*/, File file, Bytes buffer, std::int64_t start,
                               std::int64_t count) {
    const auto room = slice(buffer, start, count);
    if (!room || buffer.isReadOnly()) return std::nullopt;
    std::FILE* stream = file->stream();
    std::clearerr(stream);
    const std::size_t got = std::fread(room->data(), 1, room->size(), stream);
    if (got == 0 && std::ferror(stream) != 0) return refusal();
    return Value::integer(static_cast<std::int64_t>(got));
}

/// Answers the next byte without taking it, or nil at the end.
Value peekByte(Unused /*self*/, File file) {
    std::FILE* stream = file->stream();
    std::clearerr(stream);
    const int byte = std::fgetc(stream);
    if (byte == EOF) return std::ferror(stream) != 0 ? refusal() : Value::nil();
    return Value::integer(std::ungetc(byte, stream));
}

std::optional<Value> writeBytes(Unused /*self*/, File file, Bytes bytes, std::int64_t start,
                                std::int64_t count) {
    const auto data = slice(bytes, start, count);
    if (!data) return std::nullopt;
    const std::size_t written = std::fwrite(data->data(), 1, data->size(), file->stream());
    return written == data->size() ? Value::integer(count) : refusal();
}

std::optional<Value> writeByte(Unused /*self*/, File file, std::int64_t byte) {
    if (!std::in_range<std::uint8_t>(byte)) return std::nullopt;
    const bool written = std::fputc(static_cast<int>(byte), file->stream()) != EOF;
    return written ? Value::integer(1) : refusal();
}

Value position(Heap& heap, Unused /*self*/, File file) {
    const off_t offset = ftello(file->stream());
    return offset < 0 ? refusal() : makeInteger(heap, offset);
}

Value seek(Unused /*self*/, File file, std::int64_t offset) {
    return outcomeOf(fseeko(file->stream(), offset, SEEK_SET));
}

Value size(Heap& heap, Unused /*self*/, File file) {
    struct stat status{};
    if (std::fflush(file->stream()) != 0) return refusal();
    if (fstat(fileno(file->stream()), &status) != 0) return refusal();
    return makeInteger(heap, status.st_size);
}

Value truncateFile(Unused /*self*/, File file, std::int64_t newSize) {
    if (std::fflush(file->stream()) != 0) return refusal();
    return outcomeOf(ftruncate(fileno(file->stream()), newSize));
}

Value flush(Unused /*self*/, File file) {
    return outcomeOf(std::fflush(file->stream()));
}

Value synchronize(Unused /*self*/, File file) {
    if (std::fflush(file->stream()) != 0) return refusal();
    return outcomeOf(fsync(fileno(file->stream())));
}

Value closeFile(Unused /*self*/, File file) {
    return outcomeOf(file->close());
}

}  // namespace

PrimitiveRows filePrimitives() {
    static constexpr std::array kRows{
        primitive<openFile>("fileOpen"),
        primitive<readBytes>("fileRead", Effect::ReadsFile),
        primitive<peekByte>("filePeek"),
        primitive<writeBytes>("fileWrite", Effect::WritesFile),
        primitive<writeByte>("fileWriteByte", Effect::WritesFile),
        primitive<position>("filePosition"),
        primitive<seek>("fileSeek"),
        primitive<size>("fileSize"),
        primitive<truncateFile>("fileTruncate"),
        primitive<flush>("fileFlush"),
        primitive<synchronize>("fileSync"),
        primitive<closeFile>("fileClose"),
    };
    return kRows;
}

}  // namespace spyglass
