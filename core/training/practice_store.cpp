#include "practice_store.h"

#include "core/formats/setup_fields.h"

#include <QJsonDocument>

namespace luofang {
namespace {

constexpr int practiceVersion = 1;
constexpr qint64 practiceSizeLimit = 1 << 20;

void describePractice(JsonFields& fields, PracticeState& state)
{
    fields.version(practiceVersion);
    fields.object("setup", [&](JsonFields& f) { describeSetup(f, state.setup); });
    fields.boolean("gravity", state.gravity);
    fields.boolean("suggests", state.suggests);
    if (!state.setup.position.board)
        fields.refuse("setup", PracticeStore::tr("a position with a board"));
}

Status readPractice(const QByteArray& bytes, std::optional<PracticeState>& into)
{
    PracticeState state;
    Status read = JsonFields::parse(bytes, [&](JsonFields& f) { describePractice(f, state); });
    if (read)
        into = std::move(state);
    return read;
}

QByteArray formatPractice(PracticeState state)
{
    return QJsonDocument(JsonFields::write([&](JsonFields& f) { describePractice(f, state); }))
        .toJson();
}

} // namespace

PracticeStore::PracticeStore(const QString& path, const QString& treePath)
    : m_file(path, practiceSizeLimit), m_treeFile(treePath)
{
}

std::optional<PracticeState> PracticeStore::load()
{
    m_writer.wait();
    std::optional<PracticeState> state;
    const Status status =
        m_file.load([&](const QByteArray& bytes) { return readPractice(bytes, state); });
    report(status, m_file.takeNotice());
    return state;
}

void PracticeStore::save(const PracticeState& state)
{
    m_writer.supersede([this, state] {
        // What is there is read only so that a newer or a damaged file is not overwritten.
        std::optional<PracticeState> former;
        const Status status =
            m_file.change([&](const QByteArray& bytes) { return readPractice(bytes, former); },
                          [&] { return formatPractice(state); });
        report(status, m_file.takeNotice());
    });
}

PracticeTree PracticeStore::loadTree()
{
    m_treeWriter.wait();
    const Status status = m_treeFile.load();
    report(status, m_treeFile.takeNotice());
    return m_treeFile.get().tree;
}

void PracticeStore::saveTree(const PracticeTree& tree)
{
    m_treeWriter.supersede([this, tree] {
        const Status status = m_treeFile.change([&](StoredTree& stored) { stored.tree = tree; });
        report(status, m_treeFile.takeNotice());
    });
}

/// For any of its threads.
void PracticeStore::report(const Status& status, const QString& notice)
{
    const QString trouble = status ? notice : (notice + '\n' + status.error().message).trimmed();
    m_writer.reply([this, trouble] {
        if (!trouble.isEmpty() && std::exchange(m_told, trouble) != trouble)
            emit failed(trouble);
    });
}

} // namespace luofang
