#pragma once

#include "app/options/arguments.h"
#include "core/field/board.h"

#include <QJsonArray>
#include <QJsonObject>

namespace luofang {

/// One command of luofang-cli. Each file defines its own as a constant, which enrols it.
class Command {
public:
    /// Declares its options on `arguments`, parses them, does the work and returns the exit status.
    using Run = int (*)(Arguments& arguments);
    /// The translated sentence for `--help`.
    using Summary = QString (*)();

    Command(const char* name, Summary summary, Run run) noexcept;

    /// In order of name.
    static std::vector<const Command*> all();

    [[nodiscard]] QString name() const { return m_name; }
    [[nodiscard]] QString summary() const { return m_summary(); }
    [[nodiscard]] int run(const QStringList& words) const;

private:
    const char* m_name;
    Summary m_summary;
    Run m_run;
    const Command* m_next;
};

/// Prints a command's result.
void printJson(const QJsonObject& object);

/// `[[x, y], ...]`
QJsonArray cellsJson(const Cells& cells);

} // namespace luofang
