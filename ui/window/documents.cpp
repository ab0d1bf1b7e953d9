#include "documents.h"

#include "core/base/files.h"
#include "core/formats/fumen/fumen.h"
#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "core/store/custom_rules.h"
#include "core/store/user_files.h"
#include "navigator.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/dialogs/records/replay_export.h"
#include "ui/dialogs/settings/custom_game_dialog.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QFileInfo>
#include <QMimeData>

namespace luofang {

Documents::Documents(QWidget& window, Navigator& navigator, Services& services)
    : m_window(window), m_navigator(navigator), m_services(services)
{
    connect(&navigator, &Navigator::exportRequested, this, &Documents::exportReplay);
    connect(&navigator, &Navigator::importRequested, this, &Documents::chooseFile);
}

Status Documents::open(const QString& pathOrFumen)
{
    if (QFileInfo::exists(pathOrFumen) || !looksLikeFumen(pathOrFumen))
        return openFile(pathOrFumen);
    m_navigator.showFumen(pathOrFumen);
    return Done{};
}

Status Documents::open(const QStringList& pathsOrTexts)
{
    if (std::ranges::none_of(pathsOrTexts, isImportable))
        return open(pathsOrTexts.value(0));
    import(pathsOrTexts);
    return Done{};
}

void Documents::import(const QStringList& sources)
{
    auto* dialog = new ImportDialog(sources, m_services.settings, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ImportDialog::storeRequested, &m_services.history, &History::addImportedLater);
    connect(dialog, &ImportDialog::watchRequested, this,
            [this](const Replay& replay) { m_navigator.watch(replay); });
    connect(dialog, &ImportDialog::reviewRequested, this,
            [this](const Replay& replay) { m_navigator.review(replay); });
    dialog->open();
}

Status Documents::openFile(const QString& path)
{
    const auto bytes = readFile(path, Replay::sizeLimit);
    if (!bytes)
        return bytes.error();
    const bool isReplay = looksLikeReplay(*bytes) || path.endsWith(".lfr", Qt::CaseInsensitive);
    const Result<QString> decoded = isReplay ? QString() : decodeText(*bytes, u'{');
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive);
    if (!decoded) {
        const QString& cause = decoded.error().message;
        return inFile(path, {isJson ? cause : decodeReplay(*bytes).error().message + '\n' + cause});
    }
    const QString text = decoded->trimmed();

    if (isJson || text.startsWith('{')) {
        // Markup round a fumen may begin with a brace too.
        if (const auto rules = loadRules(path))
            playCustom(*rules, std::nullopt);
        else if (!isJson && looksLikeFumen(text))
            m_navigator.showFumen(text);
        else
            return rules.error();
    } else if (looksLikeFumen(text)) {
        m_navigator.showFumen(text);
    } else {
        const auto replay = decodeReplay(*bytes);
        if (!replay)
            return inFile(path, replay.error());
        m_navigator.watch(*replay, m_services.history.holds(*replay) ? Whose::Own : Whose::Others);
    }
    return Done{};
}

QStringList Documents::openableIn(const QMimeData* data)
{
    if (data == nullptr)
        return {};
    QStringList found;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            found.append(url.toLocalFile());
    }
    if (found.isEmpty() && (looksLikeFumen(data->text()) ||
                            looksLikeImport(data->text().toUtf8()) || isReplayLink(data->text())))
        found.append(data->text());
    return found;
}

void Documents::openOrTell(const QStringList& pathsOrTexts)
{
    if (const Status status = open(pathsOrTexts); !status)
        showMessage(&m_window, status.error().message);
}

void Documents::chooseFile()
{
    askToOpenSome(
        &m_window, [] { return tr("Open"); },
        [] {
            return tr("Replays and rule files (*.lfr *.ttr *.ttrm *.json *.txt)") + ";;" +
                   tr("All files (*)");
        },
        [this](const QStringList& paths) { openOrTell(paths); });
}

void Documents::exportReplay()
{
    if (const std::optional<Replay> replay = m_navigator.replayAtHand()) {
        askToExport(&m_window, *replay);
    } else {
        showMessage(
            &m_window,
            [] { return tr("There is no game to export yet. Earlier games are in the history."); },
            QMessageBox::Information);
    }
}

void Documents::askForCustomGame()
{
    auto* dialog = new CustomGameDialog(GameChoice::of(m_services.settings.get()).rules, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &CustomGameDialog::chosen, this, &Documents::playCustom);
    dialog->open();
}

void Documents::playCustom(const Rules& rules, std::optional<std::uint64_t> seed)
{
    const bool builtIn = isBuiltIn(rules);
    const Status kept = builtIn ? Done{} : keepCustomRules(rules);
    if (kept) {
        m_services.settings.update([&](Settings& settings) {
            settings.rules = builtIn ? QString::fromStdString(rules.id) : customRulesPath();
        });
    }
    m_navigator.leaveRoomThen([=, this] {
        m_navigator.play({rules, GameChoice::of(m_services.settings.get()).mode, seed});
    });
    if (!kept)
        showMessage(&m_window, kept.error().message);
}

} // namespace luofang
