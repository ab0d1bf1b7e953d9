#include "import_dialog.h"

#include "core/store/settings_store.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace luofang {
namespace {

constexpr int matchRole = Qt::UserRole;
constexpr int roundRole = Qt::UserRole + 1;
constexpr int troubleRole = Qt::UserRole + 2;
constexpr int lostRole = Qt::UserRole + 3;

class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(20, 12);
    }
};

} // namespace

ImportDialog::ImportDialog(const QStringList& sources, SettingsStore& settings, QWidget* parent)
    : QDialog(parent), m_settings(settings), m_progress(new QProgressBar),
      m_summary(makeLabel(TextRole::Heading)), m_question(makeLabel()), m_names(new QComboBox),
      m_rounds(new QTreeWidget), m_trouble(makeLabel()), m_watch(new QPushButton),
      m_review(new QPushButton)
{
    setObjectName("importDialog");
    layOut();
    connect(m_names, &QComboBox::currentIndexChanged, this, &ImportDialog::showRounds);
    connect(m_rounds, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_trouble->setText(item != nullptr ? item->data(0, troubleRole).toString() : QString());
        m_trouble->setHidden(m_trouble->text().isEmpty());
        for (QPushButton* button : {m_watch, m_review})
            button->setEnabled(chosenRound().has_value());
    });
    connect(m_rounds, &QTreeWidget::itemDoubleClicked, m_watch, &QPushButton::click);
    connect(m_watch, &QPushButton::clicked, this,
            [this] { handOver(&ImportDialog::watchRequested); });
    connect(m_review, &QPushButton::clicked, this,
            [this] { handOver(&ImportDialog::reviewRequested); });
    whenTranslated(this, [this] {
        setWindowTitle(tr("Import"));
        m_question->setText(tr("Which player are &you?"));
        m_names->setItemText(m_names->count() - 1, tr("None of them"));
        m_rounds->setAccessibleName(tr("Rounds"));
        m_rounds->setHeaderLabels(
            {tr("Round"), tr("Players"), tr("Result"), tr("Time"), tr("File")});
        m_watch->setText(tr("&Watch"));
        m_review->setText(tr("&Review"));
        showRounds();
    });
    resize((parent->window()->size() - QSize(40, 40)).boundedTo({760, 520}));
    read(sources);
}

ImportDialog::~ImportDialog()
{
    m_cancelled = true;
}

void ImportDialog::layOut()
{
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_question->setWordWrap(false);
    m_question->setBuddy(m_names);
    m_names->setObjectName("names");
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_rounds->setItemDelegate(new RoomyCells(m_rounds));
    m_rounds->setRootIsDecorated(false);
    m_rounds->setUniformRowHeights(true);
    m_rounds->setAllColumnsShowFocus(true);
    m_rounds->setFrameShape(QFrame::NoFrame);
    m_rounds->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_trouble->setObjectName("trouble");
    m_watch->setDefault(true);
    for (QWidget* widget : std::array<QWidget*, 3>{m_question, m_names, m_trouble})
        widget->hide();

    auto* close = new QPushButton;
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    whenTranslated(close, [close] { close->setText(tr("Close")); });
    auto* who = new QHBoxLayout;
    who->addWidget(m_question);
    who->addWidget(m_names);
    who->addStretch();
    QFrame* card = makeCard();
    (new QVBoxLayout(card))->addWidget(m_rounds);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_watch, m_review}) {
        button->setEnabled(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    buttons->addWidget(close);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(10);
    column->addWidget(m_summary);
    column->addWidget(m_progress);
    column->addLayout(who);
    column->addWidget(card, 1);
    column->addWidget(m_trouble);
    column->addLayout(buttons);
}

void ImportDialog::read(const QStringList& sources)
{
    m_progress->setRange(0, 0);
    m_reader.append([this, sources] {
        const Result<QStringList> found = importPaths(sources);
        const QStringList paths = found ? *found : QStringList();
        for (int i = 0; i < paths.size() && !m_cancelled; ++i) {
            auto match = std::make_shared<Result<ImportedMatch>>(ImportedMatch::load(paths[i]));
            m_reader.reply([this, match, done = i + 1, total = static_cast<int>(paths.size())] {
                m_progress->setRange(0, total);
                m_progress->setValue(done);
                m_summary->setText(
                    tr("Reading %1 of %2…").arg(std::min(done + 1, total)).arg(total));
                if (*match)
                    m_matches.push_back(std::move(**match));
                else
                    m_errors.append(match->error().message);
            });
        }
        m_reader.reply([this, found] {
            if (!found)
                m_errors.append(found.error().message);
            m_read = true;
            m_progress->hide();
            offerNames();
        });
    });
}

void ImportDialog::offerNames()
{
    // Whoever is in most of the files is most likely the one who saved them.
    QStringList all;
    for (const ImportedMatch& match : m_matches)
        all += match.names();
    QStringList names = all;
    names.removeDuplicates();
    std::ranges::stable_sort(names, std::greater{},
                             [&](const QString& name) { return all.count(name); });

    const QStringList& known = m_settings.get().onlineNames;
    const auto isKnown = [&](const QString& name) {
        return known.contains(name, Qt::CaseInsensitive);
    };
    if (!names.isEmpty() && std::ranges::none_of(names, isKnown)) {
        const QSignalBlocker quiet(m_names);
        for (const QString& name : names)
            m_names->addItem(name.isEmpty() ? tr("The player without a name") : name, name);
        m_names->addItem(tr("None of them"));
        // Nobody is taken for the player until they say so.
        m_names->setCurrentIndex(m_names->count() - 1);
        m_question->show();
        m_names->show();
    }
    showRounds();
    if (m_names->count() > 0) {
        m_names->setFocus();
    } else {
        m_rounds->setFocus();
        store();
    }
}

QStringList ImportDialog::ownNames() const
{
    QStringList names = m_settings.get().onlineNames;
    if (m_names->currentIndex() + 1 < m_names->count())
        names.append(m_names->currentData().toString());
    return names;
}

void ImportDialog::showRounds()
{
    m_summary->setText(tr("Reading…"));
    if (!m_read)
        return;
    m_rounds->clear();
    int playable = 0;
    for (int match = 0; match < std::ssize(m_matches); ++match) {
        for (int round = 0; round < std::ssize(m_matches[match].rounds); ++round)
            playable += addRound(match, round) ? 1 : 0;
    }
    for (const QString& error : std::as_const(m_errors)) {
        auto* item = new QTreeWidgetItem(m_rounds, {"–", {}, tr("Cannot be read")});
        item->setData(0, troubleRole, error);
    }
    m_summary->setText(playable > 0 ? tr("%n round(s) can be watched", nullptr, playable)
                                    : tr("Nothing here can be played"));

    // A lost round has the most to teach.
    const QModelIndexList lost =
        m_rounds->model()->match(m_rounds->model()->index(0, 0), lostRole, true);
    m_rounds->setCurrentItem(m_rounds->topLevelItem(lost.isEmpty() ? 0 : lost.front().row()));
}

bool ImportDialog::addRound(int match, int round)
{
    const ImportedMatch& imported = m_matches[match];
    const QStringList troubles = imported.troubles(round);
    const QStringList own = ownNames();
    QStringList names;
    QString result;
    bool isLost = false;
    Time length{};
    for (const ImportedMatch::Board& board : imported.rounds[round]) {
        const bool isOwn = own.contains(board.name, Qt::CaseInsensitive);
        names.insert(isOwn ? 0 : names.size(), board.name.isEmpty() ? "–" : board.name);
        if (!board.game)
            continue;
        length = std::max(length, board.game->end);
        const auto outcome = Outcome(board.game->inputs.back().value);
        if (outcome == Outcome::Won && result.isEmpty())
            result = tr("%1 won").arg(board.name);
        if (isOwn && imported.rounds[round].size() > 1) {
            isLost = outcome != Outcome::Won;
            result = isLost ? tr("You lost") : tr("You won");
        }
        if (imported.rounds[round].size() == 1)
            result = Names::mode(QString::fromStdString(board.game->setup.mode.id));
    }
    const bool isPlayable = troubles.size() < names.size();
    if (!troubles.isEmpty())
        result = isPlayable ? tr("One board is missing") : tr("Cannot be played");

    auto* item = new QTreeWidgetItem(m_rounds, {Names::number(round + 1), names.join(" · "), result,
                                                isPlayable ? Names::time(length, false) : QString(),
                                                imported.fileName});
    item->setData(0, matchRole, match);
    item->setData(0, roundRole, round);
    item->setData(0, troubleRole, troubles.join('\n'));
    item->setData(0, lostRole, isLost);
    return isPlayable;
}

std::optional<Replay> ImportDialog::chosenRound() const
{
    const QTreeWidgetItem* item = m_rounds->currentItem();
    if (item == nullptr || !item->data(0, matchRole).isValid())
        return std::nullopt;
    return m_matches[item->data(0, matchRole).toInt()].replay(item->data(0, roundRole).toInt(),
                                                              ownNames());
}

void ImportDialog::store()
{
    if (!m_read || std::exchange(m_stored, true))
        return;
    QStringList names = ownNames();
    names.removeDuplicates();
    m_settings.update([&](Settings& settings) {
        settings.onlineNames = names.mid(std::max<qsizetype>(0, names.size() - 64));
    });
    emit storeRequested(m_matches, names);
}

void ImportDialog::done(int result)
{
    m_cancelled = true;
    store();
    QDialog::done(result);
}

void ImportDialog::handOver(void (ImportDialog::*signal)(const Replay&))
{
    const std::optional<Replay> replay = chosenRound();
    accept();
    emit(this->*signal)(*replay);
}

} // namespace luofang
