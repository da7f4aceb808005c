// How a lot of data gets to a worker thread and back without the VM's thread copying it.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "runtime/primitives/worker.h"

namespace spyglass {

/// The raw elements of an object, for a worker to read. They are padded to a whole word.
class LentBytes {
public:
    /// A young object is short, and is copied. An old one is kept where it lies.
    LentBytes(Vm& vm, Object* object);

    [[nodiscard]] std::string_view bytes() const { return bytes_; }

    template <typename Element>
    [[nodiscard]] std::span<const Element> as() const {
        return {reinterpret_cast<const Element*>(bytes_.data()), bytes_.size() / sizeof(Element)};
    }

private:
    std::shared_ptr<const void> owner_;
    std::string_view bytes_;
};

/// The conclusion that answers a new object with these elements. A wide string has the shape of a
/// ByteString, and four bytes for each character.
Conclusion answeringBytes(const char* name, Shape shape, std::string bytes, bool isWide = false);

}  // namespace spyglass
