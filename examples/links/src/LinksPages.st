Object subclass: LinksPages [
    "The HTML. Html escapes whatever is put into it."

    LinksPages class >> welcome [
        ^self page: (Html raw: '
            <form method="post" action="/login">
              <label>Name <input name="name" autocomplete="username" required></label>
              <label>Password <input name="password" type="password" autocomplete="current-password" minlength="8" required></label>
              <button id="login">Log in</button> <button id="signup" formaction="/signup">Sign up</button>
            </form>')
    ]

    LinksPages class >> links: rows of: name [
        ^self page: (Html format: '
            <form method="post" action="/logout">{1} <button>Log out</button></form>
            <form method="post" action="/links">
              <label>Address <input name="url" type="url" required></label> <button id="shorten">Shorten</button>
            </form>
            <table><tr><th>Link<th>Leads to<th>Visits{2}</table>
            <script src="/static/live.js"></script>' with: {name. rows collect: [:each | self row: each]})
    ]

    LinksPages class >> refusal: text [ ^self page: (Html format: '<p role="alert">{1}.</p><p><a href="/">Back</a></p>' with: {text}) ]

    LinksPages class >> row: link [
        ^Html format: '<tr><td><a href="/{1}">/{1}</a><td>{2}<td data-code="{1}">{3}' with: link values
    ]

    LinksPages class >> page: content [
        ^(Html format: '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Links</title>
            <link rel="stylesheet" href="/static/style.css"><h1>Links</h1>{1}' with: {content}) asHttpResponse
                header: 'Content-Security-Policy' put: 'default-src ''self''; frame-ancestors ''none''';
                header: 'Cache-Control' put: 'no-store';
                yourself
    ]
]
