#pragma once

#include "runtime/embed/core.h"

namespace spyglass::inline v1::detail {

/// Makes guest objects of C++ values. Nothing here collects.
class Converter {
public:
    explicit Converter(Core& core) : core_(core), heap_(core.vm().heap) {}

    /// Throws HeapExhausted or Error.
    Value toGuest(const Argument& argument) const;

private:
    static Value convert(std::monostate /*nil*/) { return Value::nil(); }
    static Value convert(bool truth) { return Value::boolean(truth); }
    static Value convert(char32_t codePoint);
    Value convert(std::int64_t number) const;
    Value convert(std::uint64_t number) const;
    Value convert(double number) const;
    Value convert(const std::string& utf8) const;
    Value convert(const std::vector<std::byte>& bytes) const;
    Value convert(const std::vector<Argument>& elements) const;
    Value convert(const Handle& handle) const { return core_.valueOf(handle); }

    Core& core_;
    Heap& heap_;
};

}  // namespace spyglass::inline v1::detail
