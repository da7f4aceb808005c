// How both protocols for editors send a message: a Content-Length header, a blank line, and JSON.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "probes/support/json.h"

namespace spyglass::editors {

/// Its parts are named by JSON pointers, such as `/params/position/line`. One that is missing, or
/// of another type, reads as empty, 0 or false.
class Message {
public:
    explicit Message(std::string bytes);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] bool isJson() const { return parsed_ != nullptr; }

    [[nodiscard]] std::string text(std::string_view pointer) const;
    [[nodiscard]] std::int64_t number(std::string_view pointer) const;
    [[nodiscard]] bool flag(std::string_view pointer) const;
    [[nodiscard]] std::size_t count(std::string_view pointer) const;
    [[nodiscard]] json::Text part(std::string_view pointer) const;

    /// The members of an object, or the elements of a list with no names. Values that are no
    /// strings are given as JSON.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> entries(
        std::string_view pointer) const;

private:
    struct Parsed;

    std::string bytes_;
    std::shared_ptr<const Parsed> parsed_;
};

class Wire {
public:
    /// Waits for some of standard input. Answers false at its end.
    bool receive();
    void add(std::string_view bytes) { bytes_ += bytes; }

    /// The next that has come. Throws std::runtime_error if the input is not of this protocol.
    std::optional<Message> take();

    /// Throws std::system_error if the editor has gone.
    static void send(std::string_view json);

private:
    std::string bytes_;
};

}  // namespace spyglass::editors
