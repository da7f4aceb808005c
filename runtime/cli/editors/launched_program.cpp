#include "runtime/cli/editors/launched_program.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>

#include "probes/support/exit_status.h"
#include "probes/support/report_text.h"
#include "runtime/io/child.h"
#include "runtime/io/pipe.h"

namespace spyglass::editors {
namespace {

io::Command commandFor(const Message& request) {
    const std::string program = request.text("/arguments/program");
    io::Command command{.path = std::filesystem::read_symlink("/proc/self/exe"),
                        .arguments = {"spyglass", "run"},
                        .folder = request.text("/arguments/cwd")};
    if (program.empty()) throw std::runtime_error("launch needs a program: the path of a script");
    if (!std::filesystem::is_regular_file(std::filesystem::path(command.folder) / program)) {
        throw std::runtime_error("there is no script " + program);
    }
    if (!request.flag("/arguments/noDebug")) command.arguments.emplace_back("--wait-for-debugger");
    for (const auto& [unnamed, path] : request.entries("/arguments/load")) {
        command.arguments.push_back("--load=" + path);
    }
    command.arguments.insert(command.arguments.end(), {"--", program});
    for (const auto& [unnamed, word] : request.entries("/arguments/args")) {
        command.arguments.push_back(word);
    }
    for (char** each = environ; *each != nullptr; ++each) {
        command.environment.emplace_back(*each);
    }
    for (const auto& [name, value] : request.entries("/arguments/env")) {
        const std::string start = name + '=';
        std::erase_if(command.environment,
                      [&](const std::string& each) { return each.starts_with(start); });
        command.environment.push_back(start + value);
    }
    return command;
}

}  // namespace

LaunchedProgram::LaunchedProgram(const Message& request, Printer print) : print_(std::move(print)) {
    io::Command command = commandFor(request);
    const io::Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    std::array<io::Pipe, 2> pipes;
    command.streams = {nothing.number(), pipes[0].writer.number(), pipes[1].writer.number()};
    for (std::size_t index = 0; index < pipes.size(); ++index) {
        io::makeBlocking(pipes.at(index).writer.number());
        streams_.at(index).pipe = std::move(pipes.at(index).reader);
    }
    pid_ = io::Child::spawn(command);
}

LaunchedProgram::~LaunchedProgram() {
    if (status_) return;
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
}

std::optional<int> LaunchedProgram::look() {
    // Its own children may go on writing, so this takes no more than a pipe can hold.
    constexpr int kMostReadsAtEnd = 64;
    if (int how = 0; !status_ && waitpid(pid_, &how, WNOHANG) == pid_) {
        status_ = WIFEXITED(how) ? WEXITSTATUS(how) : kExitSignalBase + WTERMSIG(how);
    }
    for (Stream& each : streams_) {
        for (int count = 0; forward(each) && status_ && count < kMostReadsAtEnd; ++count) {
        }
    }
    return status_;
}

bool LaunchedProgram::forward(Stream& stream) {
    constexpr std::size_t kLongestCharacter = 4;
    std::array<char, std::size_t{16} << 10> buffer{};
    const ssize_t count = read(stream.pipe.number(), buffer.data(), buffer.size());
    if (count == 0) stream.pipe = {};
    if (count <= 0) return false;
    const std::string text =
        std::exchange(stream.unfinished, {}).append(buffer.data(), static_cast<std::size_t>(count));
    for (std::size_t held = 0; held < std::min(kLongestCharacter, text.size() + 1); ++held) {
        if (!probes::isUtf8(std::string_view(text).substr(0, text.size() - held))) continue;
        stream.unfinished = text.substr(text.size() - held);
        break;
    }
    print_(stream.category,
           std::string_view(text).substr(0, text.size() - stream.unfinished.size()));
    return true;
}

}  // namespace spyglass::editors
