#include "command.h"

#include <QJsonDocument>

#include <algorithm>
#include <utility>

namespace luofang {
namespace {

const Command*& lastEnrolled()
{
    static const Command* last = nullptr;
    return last;
}

} // namespace

Command::Command(const char* name, Summary summary, Run run) noexcept
    : m_name(name), m_summary(summary), m_run(run), m_next(std::exchange(lastEnrolled(), this))
{
}

std::vector<const Command*> Command::all()
{
    std::vector<const Command*> commands;
    for (const Command* command = lastEnrolled(); command != nullptr; command = command->m_next)
        commands.push_back(command);
    std::sort(commands.begin(), commands.end(),
              [](const Command* a, const Command* b) { return a->name() < b->name(); });
    return commands;
}

int Command::run(const QStringList& words) const
{
    Arguments arguments("luofang-cli " + name(), summary(), words);
    return m_run(arguments);
}

void printJson(const QJsonObject& object)
{
    printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

QJsonArray cellsJson(const Cells& cells)
{
    QJsonArray array;
    for (const Point cell : cells)
        array.append(QJsonArray{cell.x, cell.y});
    return array;
}

} // namespace luofang
