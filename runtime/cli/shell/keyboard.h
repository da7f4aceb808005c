// The characters that arrive from the terminal, and whether they were typed or pasted.
#pragma once

#include <deque>
#include <optional>
#include <string>

namespace spyglass {

struct Key {
    char32_t character;

    bool isPasted = false;
};

/// Reads UTF-8 whatever the locale, and the marks that a terminal puts around a paste. Every kind
/// of line end becomes LF, a stray byte becomes U+FFFD, and a paste loses its control characters.
class KeyDecoder {
public:
    /// Leaves in `bytes` whatever may be the start of a character or of a mark.
    void decode(std::string& bytes, std::deque<Key>& keys);

    [[nodiscard]] bool isInsidePaste() const { return isInsidePaste_; }

private:
    void add(char32_t character, std::deque<Key>& keys);

    bool isInsidePaste_ = false;
    char32_t previous_ = 0;
};

class Keyboard {
public:
    explicit Keyboard(int descriptor) : descriptor_(descriptor) {}

    /// Takes in all that has arrived, without waiting for anyone to type.
    void drain();

    /// Nothing, if no key has been taken in.
    std::optional<Key> next();

    /// Whether more text came along with the last key, as it does in a paste.
    [[nodiscard]] bool hasMoreText() const;

    /// Whether the terminal has gone away.
    [[nodiscard]] bool isClosed() const { return isClosed_; }

private:
    void readAvailable();

    int descriptor_;
    std::string bytes_;
    KeyDecoder decoder_;
    std::deque<Key> keys_;
    bool isClosed_ = false;
};

}  // namespace spyglass
