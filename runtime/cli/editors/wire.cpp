#include "runtime/cli/editors/wire.h"

#include <fmt/core.h>
#include <strings.h>
#include <unistd.h>

#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <charconv>
#include <stdexcept>
#include <system_error>

#include "probes/support/report_text.h"
#include "probes/support/write_all.h"

namespace spyglass::editors {
namespace {

constexpr std::size_t kLongestHeader = 4096;
constexpr std::size_t kLongestBody = std::size_t{30} << 20;

std::size_t contentLengthIn(std::string_view header) {
    while (!header.empty()) {
        std::string_view line = probes::takeUpTo('\n', header);
        if (strcasecmp(std::string(probes::takeUpTo(':', line)).c_str(), "Content-Length") != 0)
            continue;
        const std::string digits(probes::trimmed(line));
        std::size_t length = 0;
        const auto [end, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), length);
        if (error == std::errc() && *end == 0 && length <= kLongestBody) return length;
        break;
    }
    throw std::runtime_error("a message must start with a Content-Length of at most 30 MB");
}

std::string textOf(const boost::json::value& value) {
    return value.is_string() ? std::string(value.get_string()) : boost::json::serialize(value);
}

}  // namespace

struct Message::Parsed {
    boost::json::value root;

    static const boost::json::value& at(const Message& message, std::string_view pointer) {
        static const boost::json::value kMissing;
        boost::json::error_code error;
        const auto* found =
            message.isJson() ? message.parsed_->root.find_pointer(pointer, error) : nullptr;
        return found == nullptr ? kMissing : *found;
    }
};

Message::Message(std::string bytes) : bytes_(std::move(bytes)) {
    boost::json::error_code error;
    boost::json::value root = boost::json::parse(bytes_, error);
    if (!error) parsed_ = std::make_shared<Parsed>(Parsed{std::move(root)});
}

std::string Message::text(std::string_view pointer) const {
    const boost::json::value& value = Parsed::at(*this, pointer);
    return value.is_string() ? textOf(value) : "";
}

std::int64_t Message::number(std::string_view pointer) const {
    const boost::json::value& value = Parsed::at(*this, pointer);
    return value.is_int64() ? value.get_int64() : 0;
}

bool Message::flag(std::string_view pointer) const {
    const boost::json::value& value = Parsed::at(*this, pointer);
    return value.is_bool() && value.get_bool();
}

std::size_t Message::count(std::string_view pointer) const {
    const boost::json::value& value = Parsed::at(*this, pointer);
    return value.is_array() ? value.get_array().size() : 0;
}

json::Text Message::part(std::string_view pointer) const {
    return json::verbatim(boost::json::serialize(Parsed::at(*this, pointer)));
}

std::vector<std::pair<std::string, std::string>> Message::entries(std::string_view pointer) const {
    std::vector<std::pair<std::string, std::string>> found;
    const boost::json::value& value = Parsed::at(*this, pointer);
    if (value.is_object()) {
        for (const auto& each : value.get_object()) {
            found.emplace_back(each.key(), textOf(each.value()));
        }
    } else if (value.is_array()) {
        for (const auto& each : value.get_array()) {
            found.emplace_back("", textOf(each));
        }
    }
    return found;
}

bool Wire::receive() {
    std::array<char, std::size_t{64} << 10> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0) add({buffer.data(), static_cast<std::size_t>(count)});
    return count > 0 || (count < 0 && errno == EINTR);
}

std::optional<Message> Wire::take() {
    constexpr std::string_view kGap = "\r\n\r\n";
    const std::size_t gap = std::string_view(bytes_).substr(0, kLongestHeader).find(kGap);
    if (gap == std::string::npos && bytes_.size() < kLongestHeader) return std::nullopt;
    const std::size_t length =
        contentLengthIn(gap == std::string::npos ? "" : bytes_.substr(0, gap));
    const std::size_t start = gap + kGap.size();
    if (bytes_.size() < start + length) return std::nullopt;
    Message message(bytes_.substr(start, length));
    bytes_.erase(0, start + length);
    return message;
}

void Wire::send(std::string_view json) {
    const int error =
        tryWriteAll(STDOUT_FILENO, fmt::format("Content-Length: {}\r\n\r\n{}", json.size(), json));
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot write to the editor");
}

}  // namespace spyglass::editors
