// Open files. See host.h for how these report a refusal.
//
// A primitive waits while a job has its file, and is then run again. What it cannot do at once it
// leaves to a job of its own.
#include <sys/mman.h>
#include <sys/stat.h>

#include <utility>

#include "compiler/readers/bundle.h"
#include "probes/support/whole_file.h"
#include "runtime/io/local_disk.h"
#include "runtime/io/shared_file.h"
#include "runtime/primitives/channels/channel.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

using io::FileReader;
using io::FileWriter;
using io::OpenFile;
using io::SharedFile;

/// The most bytes that one call copies.
constexpr std::size_t kPieceBytes = std::size_t{128} << 10;

using File = Native<SharedFile>;

template <bool kWrites>
class FileThat : public File {
public:
    using File::File;

    static bool accepts(Value value) {
        return File::accepts(value) && File(value)->isWriter() == kWrites;
    }
};

using Reader = FileThat<false>;
using Writer = FileThat<true>;

/// A copy in memory, which is then read as any file is.
std::unique_ptr<OpenFile> openBundled(const Bundle::Entry& entry, std::int64_t mode) {
    if (mode != 0 || entry.isFolder) io::refuse(entry.isFolder ? EISDIR : EROFS);
    io::Descriptor copy(memfd_create("bundled", MFD_CLOEXEC));
    io::writeAll(copy.number(), entry.data);
    lseek(copy.number(), 0, SEEK_SET);
    return std::make_unique<FileReader>(std::move(copy));
}

std::unique_ptr<OpenFile> openUnlessPipe(const std::string& path, std::int64_t mode) {
    if (const auto* bundled = Bundle::own().find(path)) return openBundled(*bundled, mode);
    struct stat status{};
    if (stat(path.c_str(), &status) == 0 && S_ISFIFO(status.st_mode)) return nullptr;
    if (mode == 0) return std::make_unique<FileReader>(path);
    return std::make_unique<FileWriter>(path, static_cast<FileWriter::Mode>(mode - 1));
}

Value handleOn(Vm& vm, std::unique_ptr<OpenFile> file) {
    if (file == nullptr) return Value::nil();
    return makeNative(vm.heap, std::make_unique<SharedFile>(vm, std::move(file)));
}

/// Mode 0 is to read, and the rest are a FileWriter's. Answers nil for a named pipe, which is
/// opened as a channel.
std::optional<Value> openFile(Vm& vm, Unused /*self*/, HostPath path, std::int64_t mode) {
    if (mode < 0 || mode > 1 + static_cast<int>(FileWriter::Mode::CreatePrivate)) {
        return std::nullopt;
    }
    const std::string name = path.bytes();
    mode_t found = 0;
    if (io::isAlone(vm) ||
        (mode == 0 && io::isAtHand(name, /*followsLink=*/true, found) && !S_ISCHR(found))) {
        return orRefusal([&] { return handleOn(vm, openUnlessPipe(name, mode)); });
    }
    return answerFromWorker(
        vm, mode == 0 ? WorkKind::Reads : WorkKind::Changes, "open",
        [name, mode](const std::stop_token& /*stop*/) {
            io::learnAbout(name);
            auto opened = std::make_shared<std::unique_ptr<OpenFile>>(openUnlessPipe(name, mode));
            return [opened](Vm& waiting) { return handleOn(waiting, std::move(*opened)); };
        });
}

/// Answers what `action` does, once no job has the file. It fails if the file is closed.
Value withFile(File file, const auto& action) {
    if (!file->isLent()) return file->file().isOpen() ? orRefusal(action) : Value::failed();
    file->await();
    return Value::nil();
}

enum class Place : bool { Worker, Here };

Place hereIf(bool isBrief) {
    return isBrief ? Place::Here : Place::Worker;
}

/// Answers the number that `action` does.
Value useFile(Vm& vm, File file, Place place, const char* name,
              std::function<std::int64_t(OpenFile&)> action) {
    if (place == Place::Here) return Value::integer(action(file->file()));
    auto [kind, work, whenOver] =
        file->lend(std::move(action), file->isWriter() ? WorkKind::Changes : WorkKind::Reads);
    return answerFromWorker(
        vm, kind, name,
        [job = std::move(work)](const std::stop_token& /*stop*/) {
            return answering(Value::integer(job()));
        },
        std::move(whenOver));
}

/// A draft is copied or synced before it takes the old file's place.
Place placeToWrite(Vm& vm, File file) {
    return hereIf(io::isAlone(vm) && !file->writer()->hasDraft());
}

Value changeFile(Vm& vm, Writer file, const char* name, std::function<void(FileWriter&)> change,
                 bool mayBeBrief = true) {
    return withFile(file, [&] {
        return useFile(vm, file, mayBeBrief ? placeToWrite(vm, file) : Place::Worker, name,
                       [job = std::move(change)](OpenFile& open) {
                           job(static_cast<FileWriter&>(open));
                           return 0;
                       });
    });
}

Place placeToAsk(Vm& vm, File file) {
    return file->isWriter() ? placeToWrite(vm, file) : hereIf(file->reader()->isLocal());
}

/// Up to a piece of the `count` bytes from the index `start`, if there are so many.
std::optional<std::span<std::uint8_t>> slice(Bytes bytes, std::int64_t start, std::int64_t count) {
    if (start < 1 || count < 0 || start - 1 + count > std::ssize(bytes.elements())) {
        return std::nullopt;
    }
    return bytes.elements().subspan(static_cast<std::size_t>(start - 1),
                                    std::min(static_cast<std::size_t>(count), kPieceBytes));
}

/// Answers how many bytes came, which may be few, or false if they must be fetched first.
std::optional<Value> readBytes(Unused /*self*/, Reader file, Bytes buffer, std::int64_t start,
                               std::int64_t count) {
    const auto room = slice(buffer, start, count);
    if (!room || buffer.isReadOnly()) return std::nullopt;
    return withFile(file, [&] {
        const auto got = file->reader()->read(*room);
        return got ? Value::integer(static_cast<std::int64_t>(*got)) : Value::boolean(false);
    });
}

/// Answers the next byte, nil at the end, or false if it must be fetched first.
Value peekByte(Unused /*self*/, Reader file) {
    return withFile(file, [&] {
        const auto bytes = file->reader()->peek();
        if (!bytes) return Value::boolean(false);
        return bytes->empty() ? Value::nil()
                              : Value::integer(static_cast<std::uint8_t>(bytes->front()));
    });
}

Value fetch(Vm& vm, Unused /*self*/, Reader file, std::int64_t count) {
    return withFile(file, [&] {
        const FileReader& reader = *file->reader();
        const auto wanted = std::min(static_cast<std::size_t>(count), kPieceBytes);
        return useFile(vm, file, hereIf(io::isAlone(vm) && reader.isRegular() && reader.isLocal()),
                       "read", [wanted](OpenFile& open) {
                           static_cast<FileReader&>(open).fetch(wanted);
                           return 0;
                       });
    });
}

/// Answers how many bytes it took, or false if makeRoom() must come first.
Value gather(Writer file, std::span<const std::uint8_t> bytes) {
    return file->gather({reinterpret_cast<const char*>(bytes.data()), bytes.size()})
               ? Value::integer(std::ssize(bytes))
               : Value::boolean(false);
}

/// For the process that has reserved the file. It takes one piece.
std::optional<Value> writePiece(Unused /*self*/, Writer file, Bytes bytes, std::int64_t start,
                                std::int64_t count) {
    const auto data = slice(bytes, start, count);
    if (!data) return std::nullopt;
    return gather(file, *data);
}

/// Takes all of the bytes, or answers false.
std::optional<Value> writeBytes(Unused self, Writer file, Bytes bytes, std::int64_t start,
                                std::int64_t count) {
    if (file->isReserved || std::cmp_greater(count, kPieceBytes)) return Value::boolean(false);
    return writePiece(self, file, bytes, start, count);
}

/// It fails for whatever is not simple.
std::optional<Value> writeByte(Unused /*self*/, Writer file, std::int64_t byte) {
    if (!std::in_range<std::uint8_t>(byte) || file->isReserved) return std::nullopt;
    const Value count = gather(file, std::array{static_cast<std::uint8_t>(byte)});
    return count.isInteger() ? std::optional(count) : std::nullopt;
}

void reserveFile(Unused /*self*/, Writer file, bool isReserved) {
    file->isReserved = isReserved;
}

Value makeRoom(Vm& vm, Unused /*self*/, Writer file) {
    return changeFile(vm, file, "write", &FileWriter::makeRoom);
}

Value position(Unused /*self*/, File file) {
    return withFile(file, [&] { return Value::integer(file->file().position()); });
}

Value seek(Vm& vm, Unused /*self*/, File file, std::int64_t offset) {
    return withFile(file, [&] {
        return useFile(vm, file, placeToAsk(vm, file), "seek", [offset](OpenFile& open) {
            open.seek(offset);
            return 0;
        });
    });
}

Value size(Vm& vm, Unused /*self*/, File file) {
    return withFile(
        file, [&] { return useFile(vm, file, placeToAsk(vm, file), "size", &OpenFile::size); });
}

Value truncateFile(Vm& vm, Unused /*self*/, Writer file, std::int64_t newSize) {
    return changeFile(
        vm, file, "truncate", [newSize](FileWriter& writer) { writer.truncate(newSize); },
        /*mayBeBrief=*/false);
}

Value flush(Vm& vm, Unused /*self*/, Writer file) {
    return changeFile(vm, file, "write", &FileWriter::flush);
}

Value synchronize(Vm& vm, Unused /*self*/, Writer file) {
    return changeFile(vm, file, "sync", &FileWriter::synchronize, /*mayBeBrief=*/false);
}

bool isClosed(File file) {
    return !file->isLent() && !file->file().isOpen();
}

/// A read that nobody waits for may never end, so its file is left for the collector to close.
Value closeFile(Vm& vm, Unused /*self*/, File file) {
    if (isClosed(file) || (file->isLent() && !file->isWriter())) return Value::integer(0);
    return withFile(file, [&] {
        file->isClosing = true;
        const Place place =
            file->isWriter() ? placeToWrite(vm, file) : hereIf(file->reader()->closesAtOnce());
        return useFile(vm, file, place, "close", [](OpenFile& open) {
            open.close();
            return 0;
        });
    });
}

Value abandonFile(Vm& vm, Unused /*self*/, Writer file, bool hasWriterFailed) {
    if (isClosed(file)) return Value::integer(0);
    file->isClosing = true;
    return changeFile(vm, file, "close",
                      [hasWriterFailed](FileWriter& writer) { writer.abandon(hasWriterFailed); });
}

void awaitClosing(Vm& vm, Unused /*self*/) {
    SharedFile::awaitClosing(vm);
}

}  // namespace

PrimitiveRows filePrimitives() {
    static constexpr std::array kRows{
        primitive<openFile>("fileOpen"),
        primitive<readBytes>("fileRead", Effect::ReadsFile),
        primitive<peekByte>("filePeek"),
        primitive<fetch>("fileFetch"),
        primitive<writeBytes>("fileWrite", Effect::WritesFile),
        primitive<writePiece>("fileWritePiece", Effect::WritesFile),
        primitive<writeByte>("fileWriteByte", Effect::WritesFile),
        primitive<reserveFile>("fileReserve"),
        primitive<makeRoom>("fileMakeRoom"),
        primitive<position>("filePosition"),
        primitive<seek>("fileSeek"),
        primitive<size>("fileSize"),
        primitive<truncateFile>("fileTruncate"),
        primitive<flush>("fileFlush"),
        primitive<synchronize>("fileSync"),
        primitive<closeFile>("fileClose"),
        primitive<abandonFile>("fileAbandon"),
        primitive<awaitClosing>("fileAwaitClosing"),
    };
    return kRows;
}

}  // namespace spyglass
