# SPDX-License-Identifier: GPL-3.0-or-later
# Functions on an array of log records; doc/log.md describes the records.
# query_logs, in driver.sh, puts is_finding before them.

# A skipped pass run counts as one rewrite that was not proved.
def rewrites: map(select(.record == "rewrite" or .record == "skip"));

# Yields the rewrites of each pass, whatever its instance, and names that pass.
def by_pass: rewrites | group_by(.pass | sub("[0-9]+$"; ""))[];
def pass_name: .[0].pass | sub("[0-9]+$"; "");

def count(condition): map(select(condition)) | length;

# Rounds down, so that only all of $whole shows as 100%.
def percent($part; $whole):
  if $whole == 0 then "-" else "\($part * 10000 / $whole | floor / 100)%" end;

def share(condition): rewrites | percent(count(condition); length);

# A proved rewrite is lost too if it was undone with a bad one.
def is_lost: .action == "vetoed";

# Rounds up, so that only no loss shows as 0%.
def lost_share:
  rewrites
  | if length == 0 then "-"
    else "\(count(is_lost) * 10000 / length | ceil / 100)%" end;

# Yields [count, value] for each value of KEY, the commonest first.
def tally(key): group_by(key) | map([length, (.[0] | key)]) | sort_by(-.[0])[];

def tally_line(key):
  [tally(key) | "\(.[0]) \(.[1])"]
  | if length == 0 then "none" else join(", ") end;

def commonest_unknowns:
  rewrites
  | map(select(.verdict == "unknown"))
  | limit(10; tally(.reason))
  | "\(.[0]) unknown: \(.[1])";

# Yields a line for each of the commonest causes of loss, with an example.
def commonest_losses:
  rewrites
  | map(select(is_lost))
  | [by_pass | group_by(.reason)[]]
  | sort_by(-length)[:8][]
  | "\(length) in \(pass_name): \(.[0]
      | "\(.reason // "undone with another"), as in \(.function), \(.file
          | split("/") | last):\(.line)")";

# Yields a line for each finding, as the lists of explained ones spell it.
def findings:
  rewrites
  | map(select(is_finding)
        | "\(.file | split("/") | last):\(.line): \(.verdict) in \(.function)")
  | unique[];
