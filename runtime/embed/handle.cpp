#include <fmt/core.h>

#include <array>

#include "runtime/embed/core.h"
#include "runtime/primitives/numbers/integer.h"

namespace spyglass::inline v1 {
namespace {

using detail::Core;

/// The object of a handle, for as long as it takes to read it.
class Reading {
public:
    explicit Reading(const Handle& handle) : core_(handle), value_(core_->valueOf(handle)) {}

    [[nodiscard]] Value value() const { return value_; }

    void expect(bool isRight, std::string_view wanted) const {
        if (isRight) return;
        const std::string found =
            value_.isNil() ? "nil"
                           : "an instance of " + core_->vm().classes.classOf(value_).fullName();
        Core::fail(Error::Kind::Conversion,
                   fmt::format("expected {}, but found {}", wanted, found));
    }

    /// An integer within the bounds, as GMP compares them.
    template <typename Bound>
    [[nodiscard]] mpz_class integer(Bound least, Bound most) const {
        expect(Integer::accepts(value_), "an Integer");
        const Limbs limbs{Integer(value_)};
        mpz_class number(limbs.get());
        if (number >= least && number <= most) return number;
        Core::fail(Error::Kind::Conversion,
                   fmt::format("expected an Integer from {} to {}, but found {}", least, most,
                               limbs.bits() > kMostBitsShown ? "a huge one" : number.get_str()));
    }

private:
    static constexpr std::size_t kMostBitsShown = 128;

    Core::Visit core_;
    Value value_;
};

}  // namespace

bool Handle::isNil() const {
    return root_ == nullptr || Reading(*this).value().isNil();
}

Handle Handle::sendWith(std::string_view selector, std::span<const Argument> arguments) const {
    return Core::Visit(*this)->send(*this, selector, arguments);
}

Handle Handle::callWith(const std::vector<Argument>& arguments) const {
    constexpr std::array kSelectors{"value", "value:", "value:value:", "value:value:value:"};
    if (arguments.size() < kSelectors.size())
        return sendWith(kSelectors.at(arguments.size()), arguments);
    return send("valueWithArguments:", arguments);
}

bool Handle::toBool() const {
    const Reading reading(*this);
    reading.expect(reading.value().isBoolean(), "a Boolean");
    return reading.value().isTrue();
}

std::int64_t Handle::toSigned(std::int64_t least, std::int64_t most) const {
    return Reading(*this).integer(least, most).get_si();
}

std::uint64_t Handle::toUnsigned(std::uint64_t most) const {
    return Reading(*this).integer(std::uint64_t{0}, most).get_ui();
}

double Handle::toDouble() const {
    const Reading reading(*this);
    if (isFloat(reading.value())) return floatOf(reading.value());
    reading.expect(Integer::accepts(reading.value()), "a Float or an Integer");
    return nearestDouble(Integer(reading.value()));
}

char32_t Handle::toCharacter() const {
    const Reading reading(*this);
    reading.expect(reading.value().isCharacter(), "a Character");
    return reading.value().asCharacter();
}

std::string Handle::toString() const {
    const Reading reading(*this);
    reading.expect(String::accepts(reading.value()), "a String");
    return String(reading.value()).utf8();
}

std::vector<std::byte> Handle::toBytes() const {
    const Reading reading(*this);
    reading.expect(Bytes::accepts(reading.value()) && !Integer::accepts(reading.value()),
                   "a ByteArray");
    const auto bytes = std::as_bytes(Bytes(reading.value()).elements());
    return {bytes.begin(), bytes.end()};
}

std::vector<Handle> Handle::toElements() const {
    const Core::Visit core(*this);
    const bool isArray = classIndexOf(core->valueOf(*this)) == ClassIndex::Array;
    const Handle array =
        isArray ? *this : core->libraryGlobal("HostCall").send(LibraryName("elementsOf:"), *this);
    const Value value = core->valueOf(array);
    Reading(*this).expect(Array::accepts(value), "a Collection");

    std::vector<Handle> elements;
    elements.reserve(Array(value).size());
    for (const Value element : Array(value).elements()) {
        elements.push_back(core->hold(element));
    }
    return elements;
}

}  // namespace spyglass::inline v1
