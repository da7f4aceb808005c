// Open files. See host.h for how these report a refusal.
#include <sys/stat.h>

#include <utility>

#include "runtime/io/file_writer.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

using io::FileWriter;

/// A handle on a file that has not been closed.
template <typename Kind>
class Open : public Native<Kind> {
public:
    using Native<Kind>::Native;

    static bool accepts(Value value) {
        return Native<Kind>::accepts(value) && Open(value)->isOpen();
    }
};

using File = Open<io::OpenFile>;
using Reader = Open<io::FileReader>;
using Writer = Open<FileWriter>;

bool isPipe(HostPath path) {
    struct stat status{};
    return stat(path.bytes().c_str(), &status) == 0 && S_ISFIFO(status.st_mode);
}

/// Mode 0 is to read, and the rest are a FileWriter's. Answers nil for a named pipe, which would
/// block the VM here, and is opened as a channel.
std::optional<Value> openFile(Heap& heap, Unused /*self*/, HostPath path, std::int64_t mode) {
    if (mode < 0 || mode > 1 + static_cast<int>(FileWriter::Mode::CreatePrivate)) {
        return std::nullopt;
    }
    if (isPipe(path)) return Value::nil();
    return orRefusal([&] {
        if (mode == 0) return makeNative(heap, std::make_unique<io::FileReader>(path.bytes()));
        return makeNative(heap, std::make_unique<FileWriter>(
                                    path.bytes(), static_cast<FileWriter::Mode>(mode - 1)));
    });
}

/// The `count` bytes from the index `start`, if there are so many.
std::optional<std::span<std::uint8_t>> slice(Bytes bytes, std::int64_t start, std::int64_t count) {
    if (start < 1 || count < 0 || start - 1 + count > std::ssize(bytes.elements())) {
        return std::nullopt;
    }
    return bytes.elements().subspan(static_cast<std::size_t>(start - 1),
                                    static_cast<std::size_t>(count));
}

std::optional<Value> readBytes(Unused /*self*/, Reader file, Bytes buffer, std::int64_t start,
                               std::int64_t count) {
    const auto room = slice(buffer, start, count);
    if (!room || buffer.isReadOnly()) return std::nullopt;
    return orRefusal([&] { return Value::integer(static_cast<std::int64_t>(file->read(*room))); });
}

Value peekByte(Unused /*self*/, Reader file) {
    return orRefusal([&] {
        const std::optional<int> byte = file->peek();
        return byte ? Value::integer(*byte) : Value::nil();
    });
}

Value put(Writer file, std::span<const std::uint8_t> bytes) {
    return orRefusal([&] {
        file->write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        return Value::integer(std::ssize(bytes));
    });
}

std::optional<Value> writeBytes(Unused /*self*/, Writer file, Bytes bytes, std::int64_t start,
                                std::int64_t count) {
    const auto data = slice(bytes, start, count);
    if (!data) return std::nullopt;
    return put(file, *data);
}

std::optional<Value> writeByte(Unused /*self*/, Writer file, std::int64_t byte) {
    if (!std::in_range<std::uint8_t>(byte)) return std::nullopt;
    return put(file, std::array{static_cast<std::uint8_t>(byte)});
}

Value position(Heap& heap, Unused /*self*/, File file) {
    return orRefusal([&] { return makeInteger(heap, file->position()); });
}

Value seek(Unused /*self*/, File file, std::int64_t offset) {
    return zeroOrRefusal([&] { file->seek(offset); });
}

Value size(Heap& heap, Unused /*self*/, File file) {
    return orRefusal([&] { return makeInteger(heap, file->size()); });
}

Value truncateFile(Unused /*self*/, Writer file, std::int64_t newSize) {
    return zeroOrRefusal([&] { file->truncate(newSize); });
}

Value flush(Unused /*self*/, Writer file) {
    return zeroOrRefusal([&] { file->flush(); });
}

Value synchronize(Unused /*self*/, Writer file) {
    return zeroOrRefusal([&] { file->synchronize(); });
}

Value closeFile(Unused /*self*/, File file) {
    return zeroOrRefusal([&] { file->close(); });
}

Value abandonFile(Unused /*self*/, Writer file, bool hasWriterFailed) {
    return zeroOrRefusal([&] { file->abandon(hasWriterFailed); });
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
        primitive<abandonFile>("fileAbandon"),
    };
    return kRows;
}

}  // namespace spyglass
