//! One whole process to be timed, with its output going into a pipe.

use std::{
    env,
    fs::File,
    io::Read,
    path::Path,
    process::{Child, Command, Stdio},
    time::Instant,
};

#[derive(Clone)]
pub struct Job {
    words: Vec<String>,
    stdin: Option<String>,
    settings: Vec<(&'static str, &'static str)>,
}

/// Our programs, then the system's, then Debian's games.
fn search_path() -> String {
    let ours = Path::new(env!("CARGO_BIN_EXE_sortkey")).parent().unwrap().display();
    format!("{ours}:{}:/usr/games", env::var("PATH").unwrap_or_default())
}

/// The program's whole path, so that no job is charged for the search.
pub fn locate(program: &str) -> Option<String> {
    let paths = search_path();
    let path = env::split_paths(&paths).map(|dir| dir.join(program)).find(|path| path.is_file())?;
    Some(path.display().to_string())
}

/// Says so if `program` is missing.
pub fn is_installed(program: &str) -> bool {
    let is_there = locate(program).is_some();
    if !is_there {
        println!("skipped: {program} is not installed");
    }
    is_there
}

impl Job {
    /// `command` is split at its spaces.
    pub fn new(command: &str) -> Job {
        let mut words: Vec<String> = command.split(' ').map(String::from).collect();
        words[0] = locate(&words[0]).unwrap_or_else(|| panic!("{} is missing", words[0]));
        Job { words, stdin: None, settings: Vec::new() }
    }

    pub fn shell(script: &str) -> Job {
        Job::new("bash -o pipefail -c").arg(script)
    }

    pub fn arg(mut self, word: &str) -> Job {
        self.words.push(word.to_owned());
        self
    }

    pub fn reading(self, file: &str) -> Job {
        Job { stdin: Some(file.to_owned()), ..self }
    }

    /// With the plain twins in place of the vector code.
    pub fn plain(&self) -> Job {
        self.with("WORDPIPE_NO_SIMD", "1")
    }

    pub fn with(&self, variable: &'static str, value: &'static str) -> Job {
        Job { settings: [&self.settings[..], &[(variable, value)]].concat(), ..self.clone() }
    }

    pub fn output(&self) -> String {
        let output = self.spawn(&[]).wait_with_output().unwrap();
        assert!(output.status.success(), "{:?} failed", self.words);
        String::from_utf8(output.stdout).unwrap()
    }

    /// That of a job that may give up, which then counts as a miss.
    pub fn any_output(&self) -> String {
        String::from_utf8(self.spawn(&[]).wait_with_output().unwrap().stdout).unwrap()
    }

    pub fn succeeds(&self) -> bool {
        self.command(&[]).output().unwrap().status.success()
    }

    pub fn seconds(&self) -> f64 {
        let started = Instant::now();
        self.drain(&[]);
        started.elapsed().as_secs_f64()
    }

    /// Peak resident memory, if GNU time is there to measure it.
    pub fn peak_mib(&self) -> Option<f64> {
        let file = tempfile::NamedTempFile::new().unwrap();
        self.drain(&[&locate("time")?, "-f", "%M", "-o", file.path().to_str()?]);
        Some(std::fs::read_to_string(file).ok()?.trim().parse::<f64>().ok()? / 1024.0)
    }

    fn drain(&self, wrapper: &[&str]) {
        let mut child = self.spawn(wrapper);
        let (mut pipe, mut buffer) = (child.stdout.take().unwrap(), [0; 1 << 16]);
        while pipe.read(&mut buffer).unwrap() > 0 {}
        assert!(child.wait().unwrap().success(), "{:?} failed", self.words);
    }

    fn spawn(&self, wrapper: &[&str]) -> Child {
        self.command(wrapper).stdout(Stdio::piped()).spawn().unwrap()
    }

    fn command(&self, wrapper: &[&str]) -> Command {
        let mut words = wrapper.iter().copied().chain(self.words.iter().map(String::as_str));
        let mut command = Command::new(words.next().unwrap());
        // Cargo's library path would make every start search its folders for libc.
        command.args(words).env_remove("LD_LIBRARY_PATH");
        for (variable, _) in env::vars().filter(|(name, _)| name.starts_with("WORDPIPE_")) {
            command.env_remove(variable);
        }
        command.env("PATH", search_path()).env("LC_ALL", "C");
        command.envs(self.settings.iter().copied());
        // A warning would be printed at each of hundreds of runs.
        command.stderr(Stdio::null());
        command.stdin(self.stdin.as_ref().map_or(Stdio::null(), |f| File::open(f).unwrap().into()));
        command
    }
}

/// The median times of two jobs that take turns: up to 201 runs each, in about three seconds.
pub fn medians(jobs: [&Job; 2]) -> [f64; 2] {
    medians_within(3.0, jobs)
}

pub fn medians_within(seconds: f64, jobs: [&Job; 2]) -> [f64; 2] {
    let started = Instant::now();
    let mut times = [Vec::new(), Vec::new()];
    while times[0].len() < 3 || times[0].len() < 201 && started.elapsed().as_secs_f64() < seconds {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.seconds());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}
