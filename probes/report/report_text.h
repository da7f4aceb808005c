// Text that is built by the million lines. Appending is inline, unlike a std::string's.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>
#include <vector>

namespace spyglass::probes {

/// A JSON string. Each byte that is not part of valid UTF-8 becomes U+FFFD.
struct JsonString {
    std::string_view bytes;
};

/// In quotes, for a terminal. Control characters, and bytes that are not UTF-8, become `\xNN`.
struct Quoted {
    std::string_view bytes;
};

struct Base64 {
    std::string_view bytes;
};

/// `units` with a point before their last `places` digits.
struct Decimal {
    std::int64_t units;
    std::size_t places;
};

bool isUtf8(std::string_view bytes);

class ReportText {
public:
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }
    void clear() { size_ = 0; }

    ReportText& operator<<(std::string_view text) {
        std::ranges::copy(text, roomFor(text.size()));
        size_ += text.size();
        return *this;
    }

    ReportText& operator<<(char character) {
        *roomFor(1) = character;
        size_ += 1;
        return *this;
    }

    ReportText& operator<<(std::int64_t number) {
        constexpr std::size_t kLongest = 20;
        char* start = roomFor(kLongest);
        size_ +=
            static_cast<std::size_t>(std::to_chars(start, start + kLongest, number).ptr - start);
        return *this;
    }

    ReportText& operator<<(JsonString string);
    ReportText& operator<<(Quoted string);
    ReportText& operator<<(Base64 data);
    ReportText& operator<<(Decimal number);

private:
    char* roomFor(std::size_t count) {
        if (count > bytes_.size() - size_) grow(count);
        return bytes_.data() + size_;
    }
    void grow(std::size_t count);

    std::vector<char> bytes_;
    std::size_t size_ = 0;
};

}  // namespace spyglass::probes
