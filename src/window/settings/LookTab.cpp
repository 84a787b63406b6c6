#include "window/settings/LookTab.h"

#include "data/storage/Preferences.h"
#include "game/core/Notation.h"
#include "ui_LookTab.h"
#include "window/kit/Appearance.h"
#include "window/settings/ThemeButton.h"
#include "window/text/LookTexts.h"

#include <QButtonGroup>

namespace fangkuai {
namespace {

/// Returns a scene that shows every piece, some garbage and, if asked for, a ghost.
Scene sampleScene(bool withGhost)
{
    const std::array<std::string, 5> rows{".........I", "J......OOI", "JJJ...LOOI", "ZZ..LLLSSI", "XZZ.XXSSXX"};
    const Game game(modernRules(), {.board = boardOf(rows).value_or(Board()), .queue = {{PieceType::T, 0}}});
    Scene scene = Scene::of(game, withGhost);
    scene.shape.hasPanels = false;
    return scene;
}

} // namespace

LookTab::LookTab(Preferences& preferences, const Appearance& appearance, QWidget* parent)
    : QWidget(parent),
      preferences_(preferences),
      appearance_(appearance),
      ui_(std::make_unique<Ui::LookTab>()),
      themes_(new QButtonGroup(this))
{
    ui_->setupUi(this);
    addThemes();
    switches_ = {
        {ui_->ghost, &Options::ghost},       {ui_->colourBlind, &Options::colourBlind},
        {ui_->patterns, &Options::patterns}, {ui_->reducedMotion, &Options::reducedMotion},
        {ui_->muted, &Options::muted},       {ui_->music, &Options::music},
    };
    showOptions();

    for (const auto& each : std::as_const(switches_))
        connect(each.first, &QCheckBox::toggled, this, [this, each](bool on) { preferences_.set(each.second, on); });
    connect(themes_, &QButtonGroup::idClicked, this,
            [this](int index) { preferences_.set(&Options::theme, allThemes.at(index)); });
    connect(ui_->volume, &QSlider::valueChanged, this,
            [this](int volume) { preferences_.set(&Options::volume, volume); });
    connect(ui_->musicVolume, &QSlider::valueChanged, this,
            [this](int volume) { preferences_.set(&Options::musicVolume, volume); });
    connect(ui_->legend, &QCheckBox::clicked, this,
            [this](bool on) { preferences_.set(&Options::legend, on ? LegendChoice::Shown : LegendChoice::Hidden); });
    connect(&appearance, &Appearance::changed, this, &LookTab::showOptions);
}

LookTab::~LookTab() = default;

void LookTab::addThemes()
{
    constexpr int columns = 3;
    for (int index = 0; const ThemeChoice choice : allThemes) {
        const QList<Theme> shown =
            choice == ThemeChoice::System ? QList{Theme::light(), Theme::dark()} : QList{appearance_.themeOf(choice)};
        auto* button = new ThemeButton(shown, LookTexts::theme(choice), ui_->choices);
        themes_->addButton(button, index);
        ui_->themes->addWidget(button, index / columns, index % columns);
        ++index;
    }
    // The buttons were made last, but Tab is to reach them first.
    QWidget* previous = themes_->buttons().last();
    for (QWidget* control : QWidgetList{ui_->ghost, ui_->legend, ui_->colourBlind, ui_->patterns, ui_->reducedMotion,
                                        ui_->volume, ui_->music, ui_->musicVolume, ui_->muted})
        setTabOrder(std::exchange(previous, control), control);
}

void LookTab::restoreDefaults()
{
    preferences_.change([this](Options& options) {
        const Options defaults;
        options.theme = defaults.theme;
        options.volume = defaults.volume;
        options.musicVolume = defaults.musicVolume;
        options.legend = defaults.legend;
        for (const auto& [box, option] : std::as_const(switches_))
            options.*option = defaults.*option;
    });
}

void LookTab::showOptions()
{
    const Options& options = preferences_.options();
    themes_->button(static_cast<int>(indexOf(options.theme)))->setChecked(true);
    setFocusProxy(themes_->checkedButton());
    ui_->volume->setValue(options.volume);
    ui_->musicVolume->setValue(options.musicVolume);
    ui_->musicVolume->setEnabled(options.music);
    ui_->legend->setChecked(options.showsLegend(options.lastGame));
    for (const auto& [box, option] : std::as_const(switches_))
        box->setChecked(options.*option);
    ui_->sample->setTheme(appearance_.theme());
    ui_->sample->setScene(sampleScene(options.ghost));
}

} // namespace fangkuai

#include "moc_LookTab.cpp"
