# Secrets are masked before anything is stored or shown. This is a best effort: it knows
# the shapes of common keys, and the words with which people label the rest.
#
# `(?-u:\b)` is a word boundary that also holds beside Chinese characters. `[!-~]` is any
# visible ASCII character, so a value ends where Chinese text resumes.
stage: redact

rules:
  - id: secret.private-key
    description: A key block is masked to its end, or to the end of the text if it was cut short.
    when:
      contains: "PRIVATE KEY"
      pattern: '(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|$)'
    then: {redact: private-key}
    examples:
      match: ["-----BEGIN RSA PRIVATE KEY-----\nTUlJ\n-----END RSA PRIVATE KEY-----"]
      no_match: ["How do I rotate a private key?"]

  - id: secret.known-token
    description: Providers give their keys a prefix so that they can be found without a label.
    when:
      contains: [sk-, k_live_, k_test_, whsec_, ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, xox, xapp-,
                 AKIA, ASIA, LTAI, AKID, AIza, ya29., hf_, npm_, gsk_, xai-, pypi-, dop_v1_, shpat_, SG., eyJ, ":AA"]
      pattern: >-
        (?x-u) \b(?: (?:sk|xai|pypi|glpat|xapp|xox[a-z])-[\w-]{16,} | [sr]k_(?:live|test)_\w{10,}
          | (?:gh[pousr]|github_pat|whsec|dop_v1|shpat)_\w{16,} | (?:hf|npm|gsk)_[A-Za-z0-9]{30,}
          | A[KS]IA[A-Z0-9]{16} | (?:LTAI|AKID)[A-Za-z0-9]{12,} | (?:AIza|ya29\.)[\w-]{30,}
          | SG\.[\w-]{16,}\.[\w-]{16,} | eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]* )
          | [0-9]{8,10}:AA[\w-]{30,}
    then: {redact: token}
    examples:
      match: ["use sk-example0example0example0", "用ghp_example0example0example0拉代码"]
      no_match: ["the task-scheduler-configuration page", "安装 sk-learn"]

  - id: secret.in-url
    description: URLs carry passwords before the host, keys in the query, and a webhook's key in its path.
    when:
      contains: "://"
      pattern: >-
        (?x) ://[^\s/:@]*:([^\s/]+)@
          | [?&](?i-u:key|sig|signature|auth|code|x-amz-signature)=([A-Za-z0-9%_.~+/=-]{12,})
          | (?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks|/bot/v2/hook)/([A-Za-z0-9/_-]{12,})
    then: {redact: credential}
    examples:
      match: ["连接 postgres://app:s3cret@db.example/shop", "https://maps.example/?key=0123456789abcdef"]
      no_match: ["https://example.com:8080/a?key=name", "ssh://git@example.com/shop"]

  - id: secret.authorization
    description: An HTTP credential follows its scheme, and a cookie is as good as one.
    when:
      contains: [bearer, "authorization", "cookie:"]
      pattern: >-
        (?xi-u) \bbearer\ +([\w.~+/=-]{20,} | [\w.~+/=-]{3,}[0-9][\w.~+/=-]*)
          | \bauthorization["']?\ *[:=]\ *["']?(?:basic|token|bot|bearer)\ +([\w.~+/=-]{6,})
          | \bcookie:\ *"?([\w.-]+=[\ -~--["']]{8,})
    then: {redact: token}
    examples:
      match: ["curl -H 'Authorization: Bearer abc123def456'"]
      no_match: ["explain bearer authentication", "Authorization: Bearer $TOKEN"]

  - id: secret.command-option
    description: Command lines take a password as an option, with no word between.
    when:
      contains: ["--pass", "--token", "--api-key", "--secret", "sshpass", "mysql", "curl ", "redis-cli"]
      pattern: >-
        (?x) (?: --(?:password|passwd|pass|token|api-key|secret)\ + | sshpass\ +-p\ * | redis-cli[^\n|;]*\ -a\ +
               | mysql[^\n|;]*\ -p | curl[^\n|;]*\ (?:-u|--user)\ +["']?[^\s:]+: )
          ["']?([!-~&&[^"'$<-]][!-~&&[^"']]+)
    then: {redact: password}
    examples:
      match: ["mysql -u root -phunter2 shop", "curl -u sam:hunter2 https://example.com"]
      no_match: ["mysql -u root -p shop", "login --token $TOKEN"]

  - id: secret.password
    description: >
      Whatever follows a password's label is masked, unless it is a variable or one of the
      words that people say about passwords. With no colon or "is", it must hold a digit.
    when:
      contains: [passw, passphrase, passcode, pwd, "_pass", "pw:", "pw="]
      pattern: >-
        (?x) (?i-u: pass(?:word|wd|phrase|code) | pwd | _pass | \bpw )
          (?: (?: ["']?\ *(?:[:=：]|=>|:=) | (?:\ (?:for|of|on|to)(?:\ [!-~]+){1,4}?)? (?::|\ (?:is|was):?\ ) | \ *[是为為] ) \ *
              (?: (?i-u: a|an|the|in|on|at|to|for|not|no|too|so|still|now|also|being|about|wrong|right|correct|incorrect
                    |invalid|valid|expired|expiring|weak|strong|required|missing|empty|set|reset|stored|saved|changed
                    |hashed|leaked|due|safe|secure|same|none|null|true|false|str|string )(?:[\s,.;?!)]|$)
                | "([^"\n$]+)" | '([^'\n$]+)' | [“「]([^”」\n]+)
                | ([!-~&&[^"'$<{=/]][!-~&&[^"']]*[!-~&&[^"',.;)]]) )
            | \ (?:to\ )? ["']? ( [!-~&&[^"']]{3,}[0-9](?:[!-~&&[^"']]*[!-~&&[^"',.;)]])? ) )
    then: {redact: password}
    examples:
      match: ["my password is hunter2", "DB_PASSWORD=swordfish", "the password for the staging box is Tr0ub4dor&3", "log in with password hunter2"]
      no_match: ["my password is expired", "send the password reset email", "password=$DB_PASSWORD"]

  - id: secret.short-password-label
    description: >
      "Pass" is an everyday word, so it labels a password only after a user's name, or where
      the value has both letters and digits.
    when:
      contains: ["pass:", "pass="]
      pattern: >-
        (?x) (?i-u: user(?:name)? | login ) \ *[:=]\ *[!-~]+ [\s,;]+ (?i-u:pass)[:=]\ *([!-~&&[^"'$<]]{3,})
          | (?-u:\b)(?i-u:pass)[:=]\ *([A-Za-z][!-~&&[^"']]{3,}[0-9][!-~&&[^"',;]]*)
    then: {redact: password}
    examples:
      match: ["user: bob pass: swordfish", "pass=hunter2"]
      no_match: ["pass: 41, fail: 2", "second pass: spelling"]

  - id: secret.login-pair
    description: A user's name and a password are often given together, with a slash or a colon between.
    when:
      contains: [login, "log in", "sign in", cred, 账号, 帳號, 登录, 登入]
      pattern: >-
        (?x) (?: (?i-u: log\ ?in | sign\ in | cred(?:ential)?s ) (?:\ (?:is|are|with|as))? | 账号 | 帳號 | 登录 | 登入 ) [\ :：是]*
          [A-Za-z0-9_.@-]+ (?: \ /\  ([!-~&&[^"',;]]*[0-9!@$%^&*][!-~&&[^"',;]]* | [A-Za-z]+[A-Z][a-z]*)
            | [/:] ([!-~&&[^"',;/:]]{2,}[A-Za-z][0-9][!-~&&[^"',;/]]*) )
    then: {redact: password}
    examples:
      match: ["login is admin / Tr0ub4dor3x", "creds: sam:hunter2", "账号 root/hunter2，看看磁盘"]
      no_match: ["count login success/failure", "log in as admin and check /var/log"]

  - id: secret.labelled-key
    description: >
      "Token" and "secret" are everyday words, so the value must look like a key: long and
      with a digit, or else assigned with no space in between.
    when:
      contains: [token, secret, key, credential]
      pattern: >-
        (?x) (?i-u: token | secret | credentials? | (?:api|access|secret|private|app|auth|license|account)[\ _-]?key )
          (?: ["']?\ *(?:[:=：是为為]|is\ |\ )\ *["']?
              ( [A-Za-z0-9_+/-]{7,}[0-9][A-Za-z0-9_.+/=~-]* | [A-Za-z0-9_+/-]*[0-9][A-Za-z0-9_+/~-]{7,}[A-Za-z0-9_.+/=~-]*
              | [A-Za-z]{2,}[0-9][A-Za-z0-9]{6,} | [A-Za-z]{4,}[0-9][A-Za-z0-9]{4,} )
            | (?:=["']? | "?:\ ?") ([A-Za-z0-9_+/-]{8,}=*) (?:[\s"'&;]|$) )
    then: {redact: token}
    examples:
      match: ["api_key: 9f8e7d6c5b4a3f2e", "token是9f8e7d6c5b4a3f2e", "CLIENT_SECRET=correcthorsebattery", "AccountKey=Zm9vYmFyYmF6cXV4==", "license key is 9F8E-7D6C-5B4A"]
      no_match: ["the token is expired", "max_tokens: 4096", "how many tokens did we use in 2026?"]

  - id: secret.chinese-label
    description: Chinese needs no space or colon after a label, so any run of ASCII that follows one is the value.
    when:
      contains: [密码, 密碼, 口令, 密钥, 密鑰, 秘钥, 金鑰, 私钥, 令牌, 權杖, 验证码, 驗證碼, 授权码, 授權碼]
      pattern: >-
        (?x) (?: 密[码碼钥鑰] | 口令 | [秘私]钥 | 金鑰 | 令牌 | 權杖 | 验证码 | 驗證碼 | 授[权權][码碼] )
          (?: \ *(?:(?:就|还|還)?是|[为為]|[改换換设設]置?[成为為]|[:：=])[\ :：]*
              (?: ["“「]([^"”」\n]+) | '?([!-~&&[^"'$<]][!-~&&[^"',]]{2,}) )
            | \ *([!-~&&[^"',]]{3,}[0-9][!-~&&[^"',]]* | [!-~&&[^"',]]*[0-9][!-~&&[^"',]]{5,}) )
    then: {redact: password}
    examples:
      match: ["数据库密码是hunter2，帮我连一下", "密碼：swordfish", "口令 abc12345"]
      no_match: ["我忘记密码了", "密码是多少", "密码90天过期"]

  - id: secret.pin
    description: A PIN or a card's check digits. "Pin" in lower case is also a verb, so its number must end the phrase.
    when:
      contains: [pin, cvv]
      pattern: >-
        (?x) (?:^|[^A-Za-z]) (?: (?:PIN|(?i-u:cvv|my\ pin|pin\ code))(?:[\ :：=是为码碼]|is)+([0-9]{3,8})(?-u:\b)
          | pin[\ :=]+([0-9]{4,8})(?:$|[,.;)]|\ and\ ) )
    then: {redact: number}
    examples:
      match: ["PIN: 4821", "check my balance, pin 4821"]
      no_match: ["pin 2026 roadmap to the channel"]

  - id: secret.personal-number
    description: The number of a card or an identity document, when it is labelled as one.
    when:
      contains: [card, ssn, 卡号, 卡號, 身份证, 身分證, 银行卡, 信用卡]
      pattern: '(?:(?i-u:card|ssn)|卡|身份证|身分證)(?:[ :：=是为号號码碼]|is|number)*([0-9][0-9 -]{9,21}[0-9Xx])'
    then: {redact: number}
    examples:
      match: ["my card number is 4111 1111 1111 1111", "银行卡号：6222020000000000000"]
      no_match: ["move card 4821 to done"]
