// What libFuzzer feeds. A target may refuse its input with the error that a user would see. Any
// other exception, a crash, a leak or a hang is a finding.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace spyglass::fuzz {

void script(std::string_view bytes);
void tonel(std::string_view bytes);
void chunks(std::string_view bytes);
void compiler(std::string_view bytes);
void attachProtocol(std::string_view bytes);
void modelFile(std::string_view bytes);
void series(std::string_view bytes);
void profile(std::string_view bytes);
void formats(std::string_view bytes);
void web(std::string_view bytes);
void tools(std::string_view bytes);
void editor(std::string_view bytes);
void adapter(std::string_view bytes);

inline void require(bool holds, const std::string& complaint) {
    if (!holds) throw std::logic_error(complaint);
}

}  // namespace spyglass::fuzz
