// A file that guest code writes. Everything here throws std::system_error.
//
// The buffer is here rather than in the guest, so that it still reaches the file when a stream is
// collected, or the program ends, before anyone closes it. It is not stdio's, which drops its bytes
// when they cannot be written: these stay, and each later flush tries them again.
#pragma once

#include <string_view>

#include "probes/support/whole_file.h"
#include "runtime/io/open_file.h"

namespace spyglass::io {

class FileWriter final : public OpenFile {
public:
    enum class Mode : std::uint8_t {
        /// The file ends where the writing does, unless the position is moved. Its old bytes stay
        /// whole until the first flush or move, and close() replaces them in one step.
        Overwrite,
        Append,
        Replace,       ///< Only close() changes the file.
        CreatePrivate  ///< A new file, which only its owner can read.
    };

    FileWriter(std::string path, Mode mode);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter() override;

    /// Whether a file that nobody closed, in any VM of this program, could not be written.
    static bool hasLostUnclosedFile();

    /// Only buffers the bytes, and never waits.
    void add(std::string_view bytes);
    [[nodiscard]] std::size_t bufferedBytes() const { return buffer_.size(); }
    [[nodiscard]] bool isFull() const;

    /// Writes the buffer, and answers 0 or an error number. What is refused stays.
    int tryToDrain();

    /// Whether no more may be added until makeRoom() has succeeded.
    [[nodiscard]] bool hasRefused() const {
        return lastingError_ != 0 || (wasRefused_ && isFull());
    }
    void makeRoom();

    /// Whether the bytes go to a draft, which is slow to put in the file's place.
    [[nodiscard]] bool hasDraft() const { return replacement_ != nullptr; }

    void flush();
    void synchronize();
    void truncate(off_t size);

    /// Closes a file whose writing was not seen through. It keeps its old bytes if it was to be
    /// replaced, if nothing has been written, or if the writer has failed and they are still whole.
    void abandon(bool hasWriterFailed);

    [[nodiscard]] bool isOpen() const override { return file_.isOpen() || replacement_; }
    off_t position() override;
    void seek(off_t offset) override;
    off_t size() override;
    void close() override;

private:
    [[nodiscard]] int descriptor() const;
    void drain();
    void goOnInPlace();
    void release();

    std::string path_;
    Mode mode_;
    Descriptor file_;
    std::unique_ptr<Replacement> replacement_;  ///< While there is one, the bytes go to it.
    std::string buffer_;
    off_t oldSize_ = 0;  ///< Of the old bytes that close() drops, where no new ones replace them.
    bool isTouched_ = false;
    bool wasRefused_ = false;
    int lastingError_ = 0;  ///< Of a failure that trying again cannot mend.
};

}  // namespace spyglass::io
