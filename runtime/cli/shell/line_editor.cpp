#include "runtime/cli/shell/line_editor.h"

#include <fmt/core.h>
#include <langinfo.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "runtime/cli/shell/screen.h"

namespace spyglass {
namespace {

constexpr char32_t kControlC = 3;
constexpr char32_t kControlD = 4;

/// A line is abandoned by typing this for the user: go to its end, mark it, and leave it.
constexpr std::u32string_view kCancellation = U"\x05^C\n";

/// Bindings that people bring from other shells, and that libedit lacks.
constexpr std::array<std::pair<const char*, const char*>, 7> kBindings{{
    {"^R", "em-inc-search-prev"},
    {"^U", "vi-kill-line-prev"},
    {"^W", "ed-delete-prev-word"},
    {"\\e[1~", "ed-move-to-beg"},
    {"\\e[4~", "ed-move-to-end"},
    {"\\e[1;5C", "em-next-word"},
    {"\\e[1;5D", "ed-prev-word"},
}};

/// libedit measures and prints characters by the locale, and Spyglass speaks UTF-8 in any.
EditLine* openEditor() {
    std::setlocale(LC_CTYPE, "");
    if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
    return el_init("spyglass", stdin, stdout, stderr);
}

/// Asks the terminal to put marks around a paste, or to stop.
void markPastes(bool isWanted) {
    if (terminalTakesEscapes()) std::fputs(isWanted ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
    std::fflush(stdout);
}

/// libedit leaves the terminal in line mode when it cannot edit, as when the output is a pipe.
bool isInLineMode() {
    termios modes{};
    return tcgetattr(STDIN_FILENO, &modes) == 0 && (modes.c_lflag & ICANON) != 0;
}

void letKeysSignal(bool isWanted) {
    termios modes{};
    if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
    modes.c_lflag = isWanted ? modes.c_lflag | ISIG : modes.c_lflag & ~tcflag_t{ISIG};
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

}  // namespace

LineEditor::LineEditor(EditorClient& client, const CommandHistory& entries)
    : client_(client), keyboard_(STDIN_FILENO), editor_(openEditor(), &el_end) {
    EditLine* editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_PROMPT, &promptOf);
    el_set(editor, EL_GETCFN, &readKey);
    el_set(editor, EL_HIST, &history, entries.handle());

    // At the prompt Ctrl-C and Ctrl-Z are keys, so they stay in order with what else is typed.
    el_set(editor, EL_SETTY, "-d", "-isig", nullptr);
    bind<&LineEditor::complete>("^I", "complete");
    bind<&LineEditor::suspend>("^Z", "suspend");
    for (const auto& [keys, action] : kBindings) {
        el_set(editor, EL_BIND, keys, action, nullptr);
    }
    el_source(editor, nullptr);
}

LineEditor::Line LineEditor::read(std::string_view prompt) {
    prompt_ = prompt;
    isCancelled_ = false;
    cancellation_ = kCancellation;
    keyboard_.drain();
    el_resize(editor_.get());

    // Prepare the terminal before the prompt shows. libedit has modes only if it can edit.
    if (isatty(STDOUT_FILENO) != 0) el_set(editor_.get(), EL_PREP_TERM, 1);
    markPastes(true);
    int count = 0;
    isReading_ = true;
    const char* line = el_gets(editor_.get(), &count);
    isReading_ = false;
    if (line == nullptr) fmt::print("\n");
    markPastes(false);
    if (isCancelled_) return {Ending::Cancelled, ""};
    if (line == nullptr) return {Ending::EndOfInput, ""};
    std::string text = line;
    if (text.ends_with('\n')) text.pop_back();
    return {Ending::Entered, text};
}

void LineEditor::hide() {
    if (!terminalTakesEscapes()) {
        fmt::print("\n");
    } else {
        const LineInfoW* line = el_wline(editor_.get());
        const std::size_t rows =
            rowsFilled(prompt_.size(), {line->buffer, line->cursor}, terminalWidth());
        if (rows > 0) fmt::print("\x1b[{}A", rows);
        fmt::print("\r\x1b[J");
    }
    std::fflush(stdout);
}

void LineEditor::show() {
    el_set(editor_.get(), EL_REFRESH);
}

LineEditor& LineEditor::of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
}

char* LineEditor::promptOf(EditLine* editor) {
    return of(editor).prompt_.data();
}

int LineEditor::readKey(EditLine* editor, wchar_t* key) {
    LineEditor& self = of(editor);
    if (!self.waitForKey()) return 0;
    *key = static_cast<wchar_t>(self.lastKey_.character);
    return 1;
}

template <unsigned char (LineEditor::*kAction)()>
void LineEditor::bind(const char* keys, const char* name) {
    const auto action = +[](EditLine* editor, int /*key*/) { return (of(editor).*kAction)(); };
    el_set(editor_.get(), EL_ADDFN, name, name, action);
    el_set(editor_.get(), EL_BIND, keys, name, nullptr);
}

/// Sets lastKey_, or answers false when there will be no more.
bool LineEditor::waitForKey() {
    while (!isCancelled_) {
        if (const std::optional<Key> key = keyboard_.next()) {
            lastKey_ = *key;
            if (key->character == kControlD && isInLineMode()) return false;
            if (key->character != kControlC) return true;
            isCancelled_ = true;
        } else if (keyboard_.isClosed()) {
            return false;
        } else {
            const EditorClient::Wait wait = client_.waitUntilReadable(STDIN_FILENO);
            if (wait == EditorClient::Wait::Abandoned) return false;
            isCancelled_ = wait == EditorClient::Wait::Interrupted;
            keyboard_.drain();
        }
    }
    lastKey_ = {cancellation_.front()};
    if (cancellation_.size() > 1) cancellation_.remove_prefix(1);
    return true;
}

unsigned char LineEditor::complete() {
    EditLine* editor = editor_.get();
    if (lastKey_.isPasted) {
        el_insertstr(editor, "\t");
        return CC_REFRESH;
    }
    const LineInfo* line = el_line(editor);
    const std::string before(line->buffer, line->cursor);
    if (before.find_first_not_of(" \t") == std::string::npos) {
        el_insertstr(editor, "    ");
        return CC_REFRESH;
    }

    // The client runs guest code for this, which a busy process could hold up for ever.
    letKeysSignal(true);
    const Completions completions = client_.complete(before);
    letKeysSignal(false);
    if (completions.words.empty()) return CC_REFRESH_BEEP;
    const std::string shared = sharedStart(completions.words);
    if (shared.size() > completions.prefix.size()) {
        el_insertstr(editor, shared.substr(completions.prefix.size()).c_str());
    } else if (completions.words.size() > 1) {
        fmt::print("\n{}", inColumns(completions.words, terminalWidth()));
        return CC_REDISPLAY;
    }
    return CC_REFRESH;
}

unsigned char LineEditor::suspend() {
    markPastes(false);
    el_set(editor_.get(), EL_PREP_TERM, 0);
    kill(0, SIGTSTP);
    el_set(editor_.get(), EL_PREP_TERM, 1);
    markPastes(true);
    return CC_REDISPLAY;
}

}  // namespace spyglass
