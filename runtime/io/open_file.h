// Files that guest code has open. Everything here throws std::system_error, and may wait for the
// disk unless it says otherwise. One thread uses a file at a time: see shared_file.h.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "probes/support/descriptor.h"

namespace spyglass::io {

class OpenFile {
public:
    OpenFile() = default;
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    virtual ~OpenFile() = default;

    /// These two never wait.
    [[nodiscard]] virtual bool isOpen() const = 0;
    virtual off_t position() = 0;

    virtual void seek(off_t offset) = 0;
    virtual off_t size() = 0;

    /// The file is closed even if this throws.
    virtual void close() = 0;

    /// Anything else, such as a terminal, may keep a call waiting for ever.
    [[nodiscard]] bool isRegular() const { return isRegular_; }

protected:
    void noteKindOf(int descriptor);

private:
    bool isRegular_ = true;
};

class FileReader final : public OpenFile {
public:
    explicit FileReader(const std::string& path);
    explicit FileReader(Descriptor file);

    /// The bytes that can be had without waiting, which stay unread. They are none at the end,
    /// after which the file may still grow. Answers nothing if fetch() must come first.
    std::optional<std::string_view> peek();

    /// As peek(), but takes them, and answers how many.
    std::optional<std::size_t> read(std::span<std::uint8_t> room);

    /// Waits for up to this many bytes, and keeps them, so a reader that gives up loses nothing.
    void fetch(std::size_t count);

    /// Whether seek() and size() will not wait.
    [[nodiscard]] bool isLocal() const { return isLocal_; }

    /// Closing a file that has been deleted frees its blocks.
    [[nodiscard]] bool closesAtOnce() const;

    [[nodiscard]] bool isOpen() const override { return file_.isOpen(); }
    off_t position() override;
    void seek(off_t offset) override;
    off_t size() override;
    void close() override { file_ = {}; }

private:
    std::optional<std::size_t> readIfCached(void* room, std::size_t count);

    Descriptor file_;
    std::string buffer_;
    std::string_view unread_;  ///< In the buffer.
    bool isLocal_;
    bool hasFetchedEnd_ = false;
};

}  // namespace spyglass::io
