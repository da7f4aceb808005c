// Files that guest code has open. Everything here throws std::system_error.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "vm/object/views.h"

namespace spyglass::io {

class OpenFile : public Resource {
public:
    [[nodiscard]] virtual bool isOpen() const = 0;
    virtual off_t position() = 0;
    virtual void seek(off_t offset) = 0;
    virtual off_t size() = 0;

    /// The file is closed even if this throws.
    virtual void close() = 0;
};

class FileReader final : public OpenFile {
public:
    explicit FileReader(const std::string& path);

    /// Answers how many bytes there were. A file that had ended may have grown since.
    std::size_t read(std::span<std::uint8_t> room);

    /// The next byte, which stays unread, or nothing at the end.
    std::optional<int> peek();

    [[nodiscard]] bool isOpen() const override { return stream_ != nullptr; }
    off_t position() override;
    void seek(off_t offset) override;
    off_t size() override;
    void close() override { stream_.reset(); }

private:
    struct Closer {
        void operator()(std::FILE* stream) const { std::fclose(stream); }
    };

    std::unique_ptr<std::FILE, Closer> stream_;
};

}  // namespace spyglass::io
