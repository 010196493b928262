import { MAX_SOLVER_CELLS } from 'minesweeper-core';
import type { ReactElement } from 'react';
import type { Words } from '../../i18n/en.ts';
import { LANGUAGES, useWords } from '../../i18n/language.ts';
import {
  CELL_SIZES,
  changeSettings,
  isWithinSolver,
  useSettings,
  type Settings,
} from '../../storage/settings.ts';

export function SettingsScreen(): ReactElement {
  const words = useWords();
  const { size } = useSettings();
  return (
    <div className="settings">
      <fieldset>
        <legend>{words.look}</legend>
        <Choice name="theme" values={['classic', 'modern']} describe={(theme) => words.themes[theme]} />
        <Choice
          name="scheme"
          values={['auto', 'light', 'dark']}
          describe={(scheme) => words.schemes[scheme]}
        />
        <Choice
          name="cellSize"
          values={['fit', ...CELL_SIZES]}
          describe={(px) => (px === 'fit' ? words.fit : `${px} px`)}
        />
        <Choice
          name="language"
          values={['auto', 'en', 'zh-CN']}
          describe={(tag) => (tag === 'auto' ? words.browserLanguage : LANGUAGES[tag].name)}
        />
      </fieldset>
      <fieldset>
        <legend>{words.rules}</legend>
        <Choice
          name="firstClick"
          values={['opening', 'safe', 'any']}
          describe={(rule) => words.firstClicks[rule]}
        />
        <Switch name="questionMarks" />
        <Switch name="clickToChord" />
        <Switch name="winByFlags" />
        <Switch name="noGuess" />
        <p className="quiet">{words.rulesNote}</p>
      </fieldset>
      <fieldset>
        <legend>{words.solver}</legend>
        <Switch name="hints" />
        <Switch name="probabilities" />
        <p className="quiet">
          {words.solverNote} {!isWithinSolver(size) && words.solverOff(MAX_SOLVER_CELLS)}
        </p>
      </fieldset>
    </div>
  );
}

interface ChoiceProps<Name extends keyof Settings> {
  name: Name;
  values: Settings[Name][];
  describe: (value: Settings[Name]) => string;
}

function Choice<Name extends 'theme' | 'scheme' | 'cellSize' | 'language' | 'firstClick'>({
  name,
  values,
  describe,
}: ChoiceProps<Name>): ReactElement {
  return (
    <label className="setting">
      {useWords()[name]}
      <select
        value={useSettings()[name]}
        onChange={(event) => changeSettings({ [name]: values[event.target.selectedIndex] })}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {describe(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Switch({ name }: { name: keyof Words['switches'] }): ReactElement {
  const isOn = useSettings()[name];
  return (
    <label className="setting">
      {useWords().switches[name]}
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        onChange={() => changeSettings({ [name]: !isOn })}
      />
    </label>
  );
}
