#include "runtime/io/file_writer.h"

#include <fcntl.h>

#include <algorithm>
#include <atomic>

#include "probes/support/file_attributes.h"
#include "probes/support/write_all.h"

namespace spyglass::io {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{8} << 10;

/// Like the exit status that it decides, this belongs to the program, and outlasts each VM.
std::atomic<bool> hasLostFile = false;  // NOLINT(*-avoid-non-const-global-variables)

off_t moveOffset(int descriptor, off_t offset, int whence) {
    const off_t result = lseek(descriptor, offset, whence);
    if (result < 0) refuse();
    return result;
}

}  // namespace

FileWriter::FileWriter(std::string path, Mode mode) : path_(std::move(path)), mode_(mode) {
    switch (mode) {
        case Mode::Overwrite:
            file_ = openToWrite(path_, O_CREAT);
            if (isReplaceable(path_)) oldSize_ = statusOf(file_.number()).st_size;
            if (oldSize_ > 0) replacement_ = std::make_unique<Replacement>(path_);
            break;
        case Mode::Append:
            file_ = openToWrite(path_, O_CREAT | O_APPEND);
            lseek(file_.number(), 0, SEEK_END);
            break;
        case Mode::Replace: replacement_ = std::make_unique<Replacement>(path_); break;
        case Mode::CreatePrivate:
            file_ = Descriptor(
                open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
            break;
    }
    noteKindOf(descriptor());
}

/// No guest code is left to take an exception, so a failure can only be told to the user.
FileWriter::~FileWriter() {
    try {
        if (isOpen()) abandon(/*hasWriterFailed=*/false);
    } catch (const std::system_error& error) {
        hasLostFile = true;
        std::fprintf(stderr, "spyglass: cannot write the unclosed file %s: %s\n", path_.c_str(),
                     error.code().message().c_str());
    }
}

bool FileWriter::hasLostUnclosedFile() {
    return hasLostFile;
}

void FileWriter::add(std::string_view bytes) {
    isTouched_ = true;
    buffer_.append(bytes);
}

bool FileWriter::isFull() const {
    return buffer_.size() >= kBufferBytes;
}

/// Once some bytes have been refused, the rest must not take the place of a whole file.
void FileWriter::makeRoom() {
    if (const int error = tryToDrain()) {
        if (replacement_) lastingError_ = error;
        refuse(error);
    }
}

void FileWriter::flush() {
    drain();
    goOnInPlace();
}

/// After a failure the system forgets the bytes, and a second fsync would succeed without them.
void FileWriter::synchronize() {
    flush();
    if (fsync(descriptor()) == 0 || errno == EINVAL) return;
    lastingError_ = errno;
    refuse();
}

void FileWriter::truncate(off_t size) {
    drain();
    if (size > 0) goOnInPlace();
    checked(ftruncate(descriptor(), size));
    if (size == 0) moveOffset(descriptor(), 0, SEEK_SET);
    oldSize_ = 0;
    isTouched_ = true;
}

void FileWriter::abandon(bool hasWriterFailed) {
    if (mode_ == Mode::Replace || !isTouched_ || (hasWriterFailed && replacement_)) {
        release();
    } else {
        close();
    }
}

off_t FileWriter::position() {
    return moveOffset(descriptor(), 0, SEEK_CUR) + std::ssize(buffer_);
}

void FileWriter::seek(off_t offset) {
    flush();
    moveOffset(descriptor(), offset, SEEK_SET);
    oldSize_ = 0;
}

off_t FileWriter::size() {
    drain();
    return std::max(statusOf(descriptor()).st_size, oldSize_);
}

void FileWriter::close() {
    int error = tryToDrain();
    try {
        if (replacement_) {
            if (error == 0) replacement_->commit();
        } else {
            const off_t end = oldSize_ > 0 ? moveOffset(descriptor(), 0, SEEK_CUR) : 0;
            if (end < oldSize_) checked(ftruncate(descriptor(), end));
            checked(::close(file_.release()));
        }
    } catch (const std::system_error& failure) {
        error = failure.code().value();
    }
    release();
    if (error != 0) refuse(error);
}

int FileWriter::descriptor() const {
    return replacement_ ? replacement_->descriptor() : file_.number();
}

void FileWriter::drain() {
    if (const int error = tryToDrain()) refuse(error);
}

int FileWriter::tryToDrain() {
    std::string_view rest = buffer_;
    const int error = lastingError_ != 0 ? lastingError_ : tryWriteRest(descriptor(), rest);
    buffer_.erase(0, buffer_.size() - rest.size());
    wasRefused_ = error != 0;
    return error;
}

/// Switches to writing the file itself, when others must see the bytes or old ones must stay.
void FileWriter::goOnInPlace() {
    if (mode_ != Mode::Overwrite || !replacement_) return;
    using Rest = Replacement::Rest;
    file_ = replacement_->copyIntoOld(oldSize_ > 0 ? Rest::Keep : Rest::Drop);
    replacement_.reset();
}

void FileWriter::release() {
    replacement_.reset();
    file_ = {};
    std::string().swap(buffer_);
}

}  // namespace spyglass::io
