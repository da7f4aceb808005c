// Reads a line from the terminal, through libedit.
//
// libedit never touches the descriptor: it asks this class for each key. That is what lets guest
// processes run while the prompt waits, and lets a paste be told from typing.
#pragma once

#include <histedit.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "runtime/cli/shell/command_history.h"
#include "runtime/cli/shell/completion.h"
#include "runtime/cli/shell/keyboard.h"

namespace spyglass {

/// What the editor needs from the program that it serves.
class EditorClient {
public:
    enum class Wait : std::uint8_t { Ready, Interrupted, Abandoned };

    EditorClient() = default;
    EditorClient(const EditorClient&) = delete;
    EditorClient& operator=(const EditorClient&) = delete;
    virtual ~EditorClient() = default;

    virtual Wait waitUntilReadable(int descriptor) = 0;

    virtual Completions complete(std::string_view lineBeforeCursor) = 0;
};

class LineEditor {
public:
    enum class Ending : std::uint8_t { Entered, Cancelled, EndOfInput };

    struct Line {
        Ending ending;
        std::string text;  ///< Without its line end. One from the history may have others inside.
    };

    LineEditor(EditorClient& client, const CommandHistory& entries);

    Line read(std::string_view prompt);

    /// While it reads, anything else that is printed must come between hide() and show().
    [[nodiscard]] bool isReading() const { return isReading_; }
    void hide();
    void show();

    /// Whether the last line was part of a paste that goes on.
    [[nodiscard]] bool isInsidePaste() const { return keyboard_.hasMoreText(); }

private:
    static LineEditor& of(EditLine* editor);
    static char* promptOf(EditLine* editor);
    static int readKey(EditLine* editor, wchar_t* key);

    template <unsigned char (LineEditor::*kAction)()>
    void bind(const char* keys, const char* name);

    bool waitForKey();
    unsigned char complete();
    unsigned char suspend();

    EditorClient& client_;
    Keyboard keyboard_;
    std::unique_ptr<EditLine, decltype(&el_end)> editor_;
    std::string prompt_;
    Key lastKey_{};
    bool isReading_ = false;
    bool isCancelled_ = false;
    std::u32string_view cancellation_;
};

}  // namespace spyglass
